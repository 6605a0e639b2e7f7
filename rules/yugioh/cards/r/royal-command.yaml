name: Royal Command
effects:
  - continuous: [{to: {kind: monster, subtype: flip}, negated: true}, {silence: &flips {kind: monster, card: {subtype: flip}}}]
errata:
  - from: unknown
    erratum: Those effects cannot even be activated.
    revise: {bar: {continuous: {player: both, cannot-activate: *flips}}}
