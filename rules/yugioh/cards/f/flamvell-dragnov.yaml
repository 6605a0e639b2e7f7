name: Flamvell Dragnov
effects:
  - {name: damage, when: {destroyed-by-battle: self}, from: graveyard, do: {damage: 500}}
  - name: search
    from: graveyard
    cost: [{banish: self}, {banish: {side: you, kind: monster, attribute: FIRE, face: up}}]
    do: {to-hand: {from: deck, name: Flamvell Dragnov}}
