name: Tour of Doom
effects:
  - from: field
    when: {standby-phase: opponent}
    do:
      toss: 1
      and: {apply: {player: opponent, cannot: [normal-summon, flip-summon], until: end-phase}}
      else: {apply: {player: you, cannot: [normal-summon, flip-summon], until: {end-of: turn, turn: you, only-then: true}}}
