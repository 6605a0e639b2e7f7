name: Clear Vice Dragon
effects:
  - continuous: {player: you, note: clear}
  - automatic: true
    when: {damage-calculation: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {apply: {effects: {continuous: {last: {atk: {atk: attack-target, times: 2}}}}, until: damage-calculation}}
  - continuous: {instead: {of: destruction, cause: effect, by: opponent, optional: true, do: {discard: {count: 1}}}}
