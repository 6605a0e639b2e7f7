name: Time Seal
effects:
  - do: {skip: draw, player: opponent}
