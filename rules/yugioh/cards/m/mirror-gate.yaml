name: Mirror Gate
effects:
  - when: {attack-declared: opponent}
    target: {of: attack-target, archetype: Elemental HERO, side: you, count: 1}
    do:
      swap-control: [attacker, target]
      if: {exists: {of: attacker, attacking: true}}
      required: true
      as: swapped
      and:
        - {redirect-attack: same, attacker: attacker, at-once: true}
        - later:
            when: end-phase
            do:
              - {swap-control: swapped, if: {compare: {count: {of: swapped, from: monsters}}, min: 2}, else: {for-each: swapped, do: {who: {controller: it}, take-control: it, player: opponent}}}
