name: Zone Eater
effects:
  - when: {battled: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do:
      pick: attack-target
      as: prey
      and: [{apply: {to: prey, note: eaten}}, {later: {when: end-phase, count: 5, do: {destroy: {of: prey, noted: eaten}}}}]
