name: Dimension Wall
effects:
  - when: {attack-declared: opponent}
    if: {not: {happened: {resolved: any, by-card: {card: {name: Waboku}}}}}
    do: {apply: {player: you, instead: {of: damage, cause: battle, reflected: true}, until: {end-of: damage-step, no-longer: {exists: {of: attacker, attacking: true}}}}}
errata:
  - from: unknown
    erratum: It may be activated after Waboku.
    revise: {1: {if: null}}
