name: Karate Man
remembers:
  spent: has doubled its ATK by this effect this turn
effects:
  - limit: turn
    do:
      apply: {base: &double {atk: {atk: self, value: printed, times: 2}}, until: turn}
      and: &spent [{apply: {note: spent, until: turn}}, {later: {when: end-phase, do: {destroy: {of: self, noted: spent}}}}]
errata:
  - from: unknown
    erratum: The doubled ATK is its original ATK, for other cards to double or halve.
    revise: {1: {do: {apply: {original: *double, until: turn}, and: *spent}}}
