name: Damage Translation
effects:
  - do:
      - apply: {player: you, instead: {of: damage, cause: effect, amount: {that-much: true, half: true}}, until: turn}
      - later:
          when: end-phase
          do: {summon-token: Ghost Token, count: {how-often: {takes-damage: you, cause: effect}, at-most: {free-slots: monsters}}, position: defense}
