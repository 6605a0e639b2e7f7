name: Commander Covington
effects:
  - cost:
      - send: {side: you, kind: monster, face: up, name: Machina Soldier}
      - send: {side: you, kind: monster, face: up, name: Machina Sniper}
      - send: {side: you, kind: monster, face: up, name: Machina Defender}
    do: {special-summon: {from: [hand, deck], name: Machina Force}, ignoring: conditions}
