name: Suijin
effects:
  - quick: true
    when: {damage-calculation: self}
    if: {battling-as: attack-target}
    limit: stay
    target: attacker
    do: {apply: {to: target, fix: {atk: 0}, until: damage-calculation}}
