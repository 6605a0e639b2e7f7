name: Familiar-Possessed - Hiita
effects:
  - procedure: own
    from: [hand, deck]
    cost:
      - send: {side: you, kind: monster, name: Hiita the Fire Charmer, face: up}
      - send: {side: you, kind: monster, attribute: FIRE, face: up}
  - {if: {is: {summoned: own}}, continuous: {piercing: true}}
