name: Field Barrier
effects:
  - continuous:
      - {to: &fields {from: spells, subtype: field, hidden: true}, immune: {against: destruction}}
      - {player: both, cannot: activate-card, to: {from: anywhere, side: both, subtype: field, hidden: true}}
      - player: both
        cannot: set-card
        to: {from: hand, side: both, subtype: field, where: {exists: {from: spells, side: acting-player, subtype: field, hidden: true}}}
  - use: unique
  - {name: outright, continuous: {to: *fields, immune: {against: destruction, outright: true}}}
errata:
  - from: unknown
    erratum: An effect that could destroy only a field spell may still be activated.
    revise: {outright: null}
