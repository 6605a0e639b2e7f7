name: Ancient Rules
effects:
  - do: {special-summon: {from: hand, subtype: normal, level: {min: 5}}}
