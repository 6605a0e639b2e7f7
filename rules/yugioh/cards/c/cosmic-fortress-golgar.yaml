name: Cosmic Fortress Gol'gar
nicknames: golgar
synchro: {tuner: {name: Alien Ammonite}, others: {archetype: Alien}}
effects:
  - name: return
    limit: turn
    target: {kind: [spell, trap], face: up, count: {min: 1}}
    do: {to-hand: {of: target, face: up}, as: back, and: {add-counter: A, among: {kind: monster, face: up}, count: {count: back}}}
  - {name: destroy, limit: turn, cost: {remove-counter: A, count: 2, among: {from: field}}, target: {side: opponent}, do: {destroy: target}}
