name: The Flute of Summoning Dragon
effects:
  - if: &lord {exists: {name: Lord of D.}}
    do: {special-summon: {from: hand, race: Dragon, count: {max: 2}}, if: *lord, required: true}
