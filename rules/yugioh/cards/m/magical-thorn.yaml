name: Magical Thorn
known-wrong: >-
  Its damage comes straight after the discard here, though by its ruling the rest of that effect comes first, which matters if
  both players could lose.
effects:
  - automatic: true
    from: field
    when: {discarded: {owned-by: opponent}, player: opponent, to: graveyard}
    do: {damage: {count: subject, times: 500}}
