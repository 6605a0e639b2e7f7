name: Destiny Draw
nicknames: [d-draw, d draw]
effects:
  - {cost: {discard: {archetype: Destiny HERO}}, do: {draw: 2}}
