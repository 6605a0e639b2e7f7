name: Charge of the Light Brigade
nicknames: [charge, cotlb]
effects:
  - if: {compare: {count: {from: deck}}, min: 4}
    cost: {mill: 3}
    do: {to-hand: {from: deck, archetype: Lightsworn, level: {max: 4}}}
