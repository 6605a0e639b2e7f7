name: Ivy Token
effects:
  - {automatic: true, always: true, when: {destroyed: self}, do: {damage: 300, player: that-player}}
