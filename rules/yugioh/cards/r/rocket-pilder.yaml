name: Rocket Pilder
effects:
  - continuous: {to: {of: host, battling: {as: attacker}}, immune: {against: destruction, cause: battle}}
  - when: {battle-ends: host}
    from: spells
    if: [{attack: on-a-card}, {exists: {of: host, battling: {as: attacker}}}]
    do: {apply: {to: {of: attack-target, face: up}, gain: {atk: {atk: host, times: -1}}, until: turn}}
