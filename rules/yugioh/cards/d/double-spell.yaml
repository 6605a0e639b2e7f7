name: Double Spell
effects:
  - if: {none: {name: Necrovalley, negated: false}}
    cost: {discard: {kind: spell}}
    target: {from: graveyard, side: opponent, kind: spell}
    do: {perform: target, itself: true}
errata:
  - from: unknown
    erratum: Under Necrovalley it may be activated, and is negated.
    revise: {1: {if: null}}
