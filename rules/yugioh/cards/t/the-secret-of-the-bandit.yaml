name: The Secret of the Bandit
effects:
  - during: main
    target: {kind: monster, face: up}
    do:
      apply: {to: {of: target, face: up, not: {noted: bandit}}, note: bandit, until: turn}
      required: false
      as: thief
      and:
        later:
          when: {deals-battle-damage: thief, player: you}
          repeat: true
          chain: true
          until: {end-of: turn, no-longer: {exists: {of: thief, face: up}}}
          do: {discard: {side: opponent, random: true}}
