name: Familiar-Possessed - Eria
effects:
  - procedure: own
    from: [hand, deck]
    cost:
      - send: {side: you, kind: monster, name: Eria the Water Charmer, face: up}
      - send: {side: you, kind: monster, attribute: WATER, face: up}
  - {if: {is: {summoned: own}}, continuous: {piercing: true}}
