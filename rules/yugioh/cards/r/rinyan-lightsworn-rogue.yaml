name: Rinyan, Lightsworn Rogue
nicknames: rinyan
effects:
  - when: {flipped: self}
    target: {from: graveyard, kind: monster, archetype: Lightsworn}
    do: {to-deck: target, then: {draw: 1}}
