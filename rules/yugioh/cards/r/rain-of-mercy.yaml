name: Rain of Mercy
effects:
  - do: {gain-life: 1000, player: both}
