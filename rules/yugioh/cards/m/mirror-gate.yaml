name: Mirror Gate
effects:
  - when: {attack-declared: opponent}
    if: {exists: {of: attack-target, archetype: Elemental HERO, side: you}}
    do:
      swap-control: [attacker, attack-target]
      if: {exists: {of: attacker, attacking: true}}
      required: true
      as: swapped
      and:
        - {redirect-attack: same, attacker: attacker, at-once: true}
        - apply: {player: both, cannot: activate, until: {end-of: damage-calculation, no-longer: {exists: {attacking: true}}}}
        - later:
            when: end-phase
            do:
              - {swap-control: swapped, if: {compare: {count: {of: swapped, from: monsters}}, min: 2}, else: {for-each: swapped, do: {who: {controller: it}, take-control: it, player: opponent}}}
