name: Familiar-Possessed - Aussa
effects:
  - procedure: own
    from: [hand, deck]
    cost:
      - send: {side: you, kind: monster, name: Aussa the Earth Charmer, face: up}
      - send: {side: you, kind: monster, attribute: EARTH, face: up}
  - {if: {is: {summoned: own}}, continuous: {piercing: true}}
