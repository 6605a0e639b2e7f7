name: Token Feastevil
effects:
  - when: {summoned: {subtype: token}, how: special}
    do: {destroy: {subtype: token, count: all}, as: gone, and: {damage: {count: gone, times: 300}}}
