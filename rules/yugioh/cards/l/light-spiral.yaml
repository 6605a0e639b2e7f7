name: Light Spiral
effects:
  - when: {sent-to-graveyard: you, from: deck, cause: effect, by-card: {kind: monster, card: {archetype: Lightsworn}}}
    from: field
    do: {banish: {top: 1, side: opponent}}
