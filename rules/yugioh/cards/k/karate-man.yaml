name: Karate Man
effects:
  - limit: turn
    do:
      apply: {original: {atk: {atk: self, value: printed, times: 2}}, until: turn}
      and: [{apply: {note: spent, until: turn}}, {later: {when: end-phase, do: {destroy: {of: self, noted: spent}}}}]
