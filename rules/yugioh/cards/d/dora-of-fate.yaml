name: Dora of Fate
effects:
  - turn: opponent
    target: {side: opponent, kind: monster, face: up, level: {min: 2}}
    do:
      if: {exists: {of: target, face: up}}
      do:
        - apply: {player: you, note: {level: {level: target}}, until: &next {end-of: turn, turn: you, next: true, only-then: true}}
        - later:
            when: {summoned: {level: {noted: level, player: you, own: true, plus: -1}}, how: normal, player: you}
            until: *next
            do: {damage: {noted: level, player: you, own: true, times: 500}}
