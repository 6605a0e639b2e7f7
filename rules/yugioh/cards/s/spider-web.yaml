name: Spider Web
effects:
  - name: turn
    automatic: true
    when: battle-ends
    if: {exists: {of: attacker, position: attack}}
    do:
      change-position: attacker
      to: defense
      and: {apply: {to: attacker, note: webbed, until: {end-of: turn, turn: {controller: attacker}, next: true, no-longer: {is: {face: up}}}}}
  - continuous: {to: {kind: monster, noted: webbed}, cannot: change-position}
