name: Simultaneous Loss
effects:
  - do: [{mill: 1}, {mill: 1, player: opponent}]
