name: Royal Oppression
nicknames: oppression
effects:
  - name: activate
  - &against-summon
    name: summon
    when: {summoning: any, how: special}
    cost: {pay-life: 800}
    do: {negate-summon: true, and: {destroy: subject}}
  - &against-effect
    name: effect
    answers: {could: [special-summon, fusion-summon, ritual-summon]}
    cost: {pay-life: 800}
    do: {negate-effect: true, and: {destroy: answered}}
  - {<<: *against-summon, from: field, quick: true, either-player: true}
  - {<<: *against-effect, from: field, quick: true, either-player: true}
