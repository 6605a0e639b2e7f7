name: Griggle
effects:
  - {when: {changes-control: self}, limit: stay, do: {gain-life: 3000, player: opponent, who: that-player}}
