name: Chain Burst
effects:
  - {use: after-each, card: {kind: trap}, do: {damage: 1000, player: that-player}}
