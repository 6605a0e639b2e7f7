name: Double Spell
effects:
  - cost: {discard: {kind: spell}}
    target: {from: graveyard, side: opponent, kind: spell}
    do: {perform: target, itself: true}
