name: Pot of Greed
effects:
  - do: {draw: 2}
