name: Divine Dragon Aquabizarre
effects:
  - limit: turn
    cost: {tribute: {attribute: WATER, face: up, except: self}}
    target: {from: graveyard, kind: spell, subtype: [continuous, field]}
    do: {to-deck: target, place: top}
