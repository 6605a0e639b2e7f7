name: Last Turn
known-wrong: It may be activated here while the opponent's battle phase is to be skipped, as by Frozen Soul, though the ruling forbids that.
effects:
  - turn: opponent
    if: [{compare: {life: you}, max: 1000}, {exists: {side: you, kind: monster}}]
    do:
      - {pick: {side: you, kind: monster}, as: champion}
      - {send: {from: [field, hand], side: both, except: [champion, self], count: all}, required: false}
      - later:
          when: chain-resolved
          do:
            who: opponent
            special-summon: {from: deck, kind: monster}
            position: attack
            with: {attacks: 2, until: turn}
            as: challenger
            and:
              - apply: {player: both, instead: {of: damage, cause: battle}, until: damage-step}
                if: [{exists: champion}, {may: battle}]
              - {battle: challenger, on: champion}
      - later:
          when: [end-phase, turn-ends]  # it may itself be activated in the end phase
          do:
            - {win: you, if: [{exists: &own {side: you, kind: monster}}, {none: &theirs {side: opponent, kind: monster}}]}
            - {win: opponent, if: [{none: *own}, {exists: *theirs}]}
            - win: nobody
