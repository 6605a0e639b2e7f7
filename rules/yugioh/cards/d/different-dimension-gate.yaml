name: Different Dimension Gate
nicknames: dd gate
needs-history: which monsters it banished
remembers:
  open: has banished its targets
effects:
  - targets: {yours: {side: you, kind: monster}, theirs: {side: opponent, kind: monster}}
    do:
      banish: target
      as: away
      and:
        - apply: {note: open, into-graveyard: true}
        - later:
            when: {leaves-field: self}
            do: {apply: {to: away, note: released, until: turn}, if: &broken {happened: {destroyed: self, to: graveyard, within: phase}}}
  - when: {destroyed: self, from: field, was: face-up, to: graveyard}
    from: graveyard
    if: {is: {noted: open}}
    do: {bring-back: {from: banished, side: both, noted: released, count: all}}
errata:
  - until: 2005-08-31
    erratum: The monsters come back without a chain.
    revise:
      1: {do: {banish: target, as: away, and: {later: {when: {leaves-field: self}, do: {bring-back: away, if: *broken}}}}}
      2: null
