name: Familiar-Possessed - Wynn
effects:
  - procedure: own
    from: [hand, deck]
    cost:
      - send: {side: you, kind: monster, name: Wynn the Wind Charmer, face: up}
      - send: {side: you, kind: monster, attribute: WIND, face: up}
  - {if: {is: {summoned: own}}, continuous: {piercing: true}}
