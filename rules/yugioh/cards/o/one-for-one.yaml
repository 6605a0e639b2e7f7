name: One for One
nicknames: ['141', 1 for 1, 1for1]
effects:
  - {cost: {send: {from: hand, kind: monster}}, do: {special-summon: {from: [hand, deck], level: 1}}}
