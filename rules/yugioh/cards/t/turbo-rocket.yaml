name: Turbo Rocket
effects:
  - {if: {battling-as: attacker}, continuous: {immune: {against: destruction, cause: battle}}}
  - when: {damage-calculated: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {damage: {atk: {of: attack-target, face: up}, half: true}}
