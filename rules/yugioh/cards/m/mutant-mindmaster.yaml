name: Mutant Mindmaster
effects:
  - when: {attack-declared: self}
    if: {compare: {count: {side: opponent, kind: monster}}, min: 2}
    optional: true
    target: {side: opponent, position: attack, free-to-attack: true}
    do:
      take-control: {of: target, position: attack}
      until: battle-phase-ends
      and:
        - apply: {to: target, attack-targets: {direct: never}, until: battle-phase-ends}
        - pick: {side: opponent, kind: monster}
          as: foe
          and:
            redirect-attack: foe
            attacker: target
            else: {later: {when: chain-resolved, do: {battle: target, on: foe, at-once: true}}}
errata:
  - from: unknown
    erratum: It may take a monster that cannot attack.
    revise: {1: {target: {side: opponent, position: attack}}}
