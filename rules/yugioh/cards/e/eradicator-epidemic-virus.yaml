name: Eradicator Epidemic Virus
nicknames: [eev, eradicator]
effects:
  - cost: [{tribute: {attribute: DARK, atk: {min: 2500}}}, {declare: [spell, trap], as: kind}]
    do:
      - destroy: {from: [spells, hand], side: opponent, declared-kind: kind, hidden: true, count: all}
        required: false
      - later: {when: {drawn: opponent}, repeat: true, until: {end-of: turn, turn: opponent, count: 3}, do: {destroy: {of: subject, declared-kind: kind}}}
