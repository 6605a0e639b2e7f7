name: Cursed Seal of the Forbidden Spell
effects:
  - answers: {kind: spell, card-activation: true}
    cost: {discard: {kind: spell}}
    do:
      negate-activation: true
      and:
        - destroy: answered
        - &seal {apply: {player: opponent, cannot: activate-card, to: {from: anywhere, side: both, same: {name: answered}, hidden: true}, until: duel}}
        - apply: {player: opponent, cannot: activate, to: {from: graveyard, side: both, same: {name: answered}}, until: duel}
errata:
  - from: unknown
    erratum: Cards of that name may still use their effects in the graveyard.
    revise: {1: {do: {negate-activation: true, and: [{destroy: answered}, *seal]}}}
