name: Magical Thorn
effects:
  - automatic: true
    from: field
    counts-as: after-link
    when: {discarded: {owned-by: opponent}, player: opponent, to: graveyard}
    do: {damage: {count: subject, times: 500}}
