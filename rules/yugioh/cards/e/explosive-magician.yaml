name: Explosive Magician
synchro: {others: {race: Spellcaster}}
effects:
  - {cost: {remove-counter: spell, count: 2, among: {side: you}}, target: {side: opponent, kind: [spell, trap]}, do: {destroy: target}}
