name: Confusion Chaff
effects:
  - when: {attack-declared: opponent, how: direct}
    if:
      - {compare: {how-often: &first {battle-begins: any, how: direct, within: phase}}, equals: 1}
      - exists: &leader {side: opponent, kind: monster, except: attacker, past: *first}
    do:
      pick: *leader
      as: foe
      and:
        redirect-attack: foe
        at-once: true
        and: {apply: {player: both, cannot: activate, until: damage-step}}
