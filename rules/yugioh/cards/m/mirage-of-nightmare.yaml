name: Mirage of Nightmare
needs-history: how many cards it last drew
effects:
  - name: draw
    when: {standby-phase: opponent}
    from: spells
    if: {compare: {count: {from: hand}}, max: 3}
    do:
      draw: {number: 4, minus: {count: {from: hand}}, at-least: 0}
      as: drawn
      and: {apply: {note: {borrowed-cards: {count: drawn}}, until: {end-of: standby-phase, turn: you}}}
  - name: discard
    when: {standby-phase: you}
    from: spells
    if: {is: {noted: borrowed-cards}}
    do: {discard: {random: true, count: {noted: borrowed-cards, at-most: {count: {from: hand}}}}}
