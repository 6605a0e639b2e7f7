name: Jenis, Lightsworn Mender
nicknames: jenis
effects:
  - when: end-phase
    if: {happened: {sent-to-graveyard: you, from: deck, cause: effect, by-card: {card: {archetype: Lightsworn}}}}
    do: {damage: 500, and: {gain-life: 500}}
