name: Blast Magician
counter: spell
effects:
  - use: spell-counters
  - cost: [{declare: {min: 1, max: {counters: spell}}, as: charges}, {remove-counter: spell, count: charges}]
    target: {kind: monster, atk: &reach {max: {number: charges, times: 700}}}
    do: {destroy: {of: target, atk: *reach}}
