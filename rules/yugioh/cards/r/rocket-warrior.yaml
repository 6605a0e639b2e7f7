name: Rocket Warrior
effects:
  - if: [{turn: you}, {during: battle}]
    continuous: {immune: {against: destruction, cause: battle}, instead: {of: damage, cause: battle}}
  - when: {battled: self}
    if: [{battling-as: attacker}, {attack: on-a-card}]
    do: {apply: {to: {of: attack-target, face: up}, gain: {atk: -500}, until: turn}}
