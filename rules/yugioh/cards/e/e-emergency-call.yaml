name: E - Emergency Call
nicknames: [e-call, ecall, e call, emergency call]
effects:
  - do: {to-hand: {from: deck, kind: monster, archetype: Elemental HERO}}
