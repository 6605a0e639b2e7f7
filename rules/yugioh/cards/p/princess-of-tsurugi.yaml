name: Princess of Tsurugi
effects:
  - {when: {flipped: self}, do: {damage: {count: {side: opponent, kind: [spell, trap]}, times: 500}}}
