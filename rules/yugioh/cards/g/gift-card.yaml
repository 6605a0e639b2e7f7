name: Gift Card
effects:
  - do: {gain-life: 3000, player: opponent}
