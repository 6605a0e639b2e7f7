name: Chain Material
known-wrong:
  with: Super Polymerization
  says: With Super Polymerization it reaches further here, though by its ruling only monsters that its player controls may be banished.
effects:
  - cost: {forgo: attack}
    do:
      - apply: {to: {from: [deck, hand, monsters, graveyard], side: you, kind: monster}, as-material: {for: fusion}, until: turn}
      - later:
          when: {summoned: you, how: fusion}
          repeat: true
          until: turn
          do:
            pick: subject
            if: {exists: {from: banished, side: both, material-for: subject, past: {banished: any, cause: substitute}}}
            as: fused
            and: {later: {when: end-phase, until: turn, do: {destroy: {of: fused, face: up}}}}
