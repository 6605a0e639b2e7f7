name: Dora of Fate
effects:
  - turn: opponent
    target: {side: opponent, kind: monster, face: up, level: {min: 2}}
    do:
      if: {exists: {of: target, face: up}}
      apply: {player: you, note: {foretold-level: {level: target}}, until: &next {end-of: turn, turn: you, next: true, only-then: true}}
      and:
        later:
          when: {summoned: {level: {noted: foretold-level, player: you, own: true, plus: -1}}, how: normal, player: you}
          until: *next
          do: {damage: {noted: foretold-level, player: you, own: true, times: 500}}
