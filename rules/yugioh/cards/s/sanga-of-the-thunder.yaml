name: Sanga of the Thunder
effects:
  - quick: true
    when: {damage-calculation: self}
    limit: stay
    if: {battling-as: attack-target}
    target: attacker
    do: {apply: {to: target, fix: {atk: 0}, until: damage-calculation}}
