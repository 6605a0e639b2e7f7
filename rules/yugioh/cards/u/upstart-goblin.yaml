name: Upstart Goblin
nicknames: upstart
effects:
  - do: {draw: 1, then: {gain-life: 1000, player: opponent}}
