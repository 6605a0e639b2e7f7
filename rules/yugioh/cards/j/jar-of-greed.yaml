name: Jar of Greed
nicknames: jog
effects:
  - do: {draw: 1}
