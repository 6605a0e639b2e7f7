name: Spell Canceller
effects:
  - continuous:
      - {player: both, cannot-activate: {kind: spell, card-activation: true}}
      - &negated {to: {kind: spell}, negated: true}
      - &silenced {silence: {kind: spell, from: field}}
errata:
  - from: unknown
    erratum: The effects of spells on the field cannot be activated either.
    revise: {1: {continuous: [{player: both, cannot-activate: {kind: spell, from: field}}, *negated, *silenced]}}
