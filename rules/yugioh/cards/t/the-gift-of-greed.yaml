name: The Gift of Greed
effects:
  - do: {draw: 2, player: opponent}
