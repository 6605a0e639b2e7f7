name: Endymion, the Master Magician
effects:
  - procedure: own
    from: [hand, graveyard]
    cost: {remove-counter: spell, count: 6, on: {side: you, name: Magical Citadel of Endymion, count: 1}}
  - {name: recover, when: {summoned: self, how: own}, target: {from: graveyard, kind: spell}, do: {to-hand: target}}
  - {name: destroy, limit: turn, cost: {discard: {kind: spell}}, target: {from: field}, do: {destroy: target}}
