name: Hunting Instinct
effects:
  - when: {summoned: {yours: false}, how: special}
    if: {not: {during: damage-step}}
    do: {special-summon: {from: hand, race: Dinosaur}}
