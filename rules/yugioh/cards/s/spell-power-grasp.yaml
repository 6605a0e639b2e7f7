name: Spell Power Grasp
nicknames: grasp
effects:
  - limit: {per: turn, by-name: true}
    target: {face: up, can-hold: spell}
    do: {add-counter: spell, on: target, then: {to-hand: {from: deck, name: Spell Power Grasp}, optional: true}}
