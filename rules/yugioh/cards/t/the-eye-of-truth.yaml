name: The Eye of Truth
effects:
  - continuous: {to: {from: hand, side: opponent}, revealed: true}
  - from: field
    when: {standby-phase: opponent}
    if: &spell {exists: {from: hand, side: opponent, kind: spell}}
    do: {gain-life: 1000, player: opponent, if: *spell}
