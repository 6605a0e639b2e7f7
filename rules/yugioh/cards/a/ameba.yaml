name: Ameba
effects:
  - {when: {changes-control: self}, limit: stay, do: {damage: 2000, player: that-player}}
