name: Dimension Wall
effects:
  - when: {attack-declared: opponent}
    do: {apply: {player: you, instead: {of: damage, cause: battle, reflected: true}, until: {end-of: damage-step, no-longer: {exists: {of: attacker, attacking: true}}}}}
