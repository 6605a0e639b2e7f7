name: Elemental Absorber
needs-history: which monster it banished
effects:
  - do: {banish: {from: hand, kind: monster}, as: absorbed, and: {apply: {to: absorbed, note: absorbed, anywhere: true}}}
  - continuous:
      to: {side: opponent, kind: monster, same: {attribute: {from: anywhere, side: both, hidden: true, noted-here: absorbed}}}
      cannot: declare-attack
