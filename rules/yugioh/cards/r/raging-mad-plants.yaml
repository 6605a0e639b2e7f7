name: Raging Mad Plants
effects:
  - if: {exists: {from: graveyard, race: Plant}}
    do:
      - apply: {to: {side: you, race: Plant, count: all}, gain: {atk: {count: {from: graveyard, race: Plant}, times: 300}}, until: turn}
      - later: {when: end-phase, do: {destroy: {side: you, race: Plant, count: all}}}
