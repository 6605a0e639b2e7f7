name: Chiron the Mage
effects:
  - {limit: turn, cost: {discard: {kind: spell}}, target: {side: opponent, kind: [spell, trap]}, do: {destroy: target}}
