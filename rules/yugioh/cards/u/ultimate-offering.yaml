name: Ultimate Offering
nicknames: [offering, ulti offering]
effects:
  - name: activate
  - &offer
    name: summon
    if: {any: [[{turn: you}, {during: [main, main2]}], [{turn: opponent}, {during: battle}]]}
    cost: {pay-life: 500}
    do: {normal-summon: {from: [hand, monsters], side: you}}
    on-request: true
  - {<<: *offer, from: field, quick: true, on-request: false}
