name: Clear Vice Dragon
known-wrong:
  with: The Wicked Avatar
  says: Its attack on The Wicked Avatar is refused as circular here, though by the ruling it doubles once and the Avatar then has 100 more.
effects:
  - continuous: {player: you, note: clear}
  - automatic: true
    when: {damage-calculation: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {apply: {effects: {continuous: {last: {atk: {atk: attack-target, times: 2}}}}, until: damage-calculation}}
  - continuous: {instead: {of: destruction, cause: effect, by: opponent, optional: true, do: {discard: {count: 1}}}}
