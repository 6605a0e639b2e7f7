name: Nightmare Archfiend Token
effects:
  - {automatic: true, always: true, when: {destroyed: self}, do: {damage: 800, player: that-player}}
