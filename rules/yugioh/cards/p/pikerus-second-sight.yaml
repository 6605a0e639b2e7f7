name: Pikeru's Second Sight
effects:
  - do: {later: {when: {drawn: opponent}, repeat: true, until: {end-of: turn, turn: opponent, count: 2}, do: {reveal: subject}}}
