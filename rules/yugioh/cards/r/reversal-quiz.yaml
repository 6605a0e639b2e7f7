name: Reversal Quiz
effects:
  - if: {exists: {from: deck}}
    cost: {send: {from: [hand, field], side: you, except: self, count: all}}
    do:
      - {declare: kind, as: guess}
      - reveal: {top: 1}
        as: seen
        and:
          if: {exists: {of: seen, declared-kind: guess}}
          do:
            - apply: {player: you, note: {former-life: {life: you}}, until: turn}
            - set-life: {life: opponent}
            - {set-life: {noted: former-life, player: you, own: true}, player: opponent}
