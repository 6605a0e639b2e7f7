name: Ominous Fortunetelling
effects:
  - from: field
    when: {standby-phase: you}
    optional: true
    if: {exists: {from: hand, side: opponent}}
    do:
      - {declare: kind, as: guess}
      - {reveal: {from: hand, side: opponent, random: true}, as: seen, and: {damage: 700, if: {exists: {of: seen, declared-kind: guess}}}}
