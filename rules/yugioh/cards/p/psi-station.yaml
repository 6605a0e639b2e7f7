name: Psi-Station
effects:
  - when: {summoned: {race: Psychic}, how: normal}
    from: spells
    optional: true
    cost: {pay-life: 500}
    target: subject
    do: {apply: {to: {of: target, face: up}, gain: {atk: 300, level: 1}}}
