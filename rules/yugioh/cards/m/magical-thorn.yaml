name: Magical Thorn
note: Its damage wrongly comes straight after the discard, before the rest of that effect. This matters only if both players could lose.
effects:
  - automatic: true
    from: field
    when: {discarded: {owned-by: opponent}, player: opponent, to: graveyard}
    do: {damage: {count: subject, times: 500}}
