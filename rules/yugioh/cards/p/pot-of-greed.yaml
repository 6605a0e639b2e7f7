name: Pot of Greed
nicknames: pog
effects:
  - do: {draw: 2}
