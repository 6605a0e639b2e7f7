name: Mutant Mindmaster
effects:
  - when: {attack-declared: self}
    if: {compare: {count: {side: opponent, kind: monster}}, min: 2}
    optional: true
    target: {side: opponent, position: attack}
    do:
      take-control: {of: target, position: attack}
      until: battle-phase-ends
      and:
        - apply: {to: target, attack-targets: {direct: never}, until: battle-phase-ends}
        - {redirect-attack: {side: opponent, kind: monster}, attacker: target}
