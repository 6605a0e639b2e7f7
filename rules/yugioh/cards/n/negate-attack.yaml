name: Negate Attack
effects:
  - {when: {attack-declared: opponent}, target: attacker, do: {negate-attack: true, if: {exists: target}, then: end-battle-phase}}
