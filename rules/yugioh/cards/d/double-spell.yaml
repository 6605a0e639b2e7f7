name: Double Spell
known-wrong:
  with: Necrovalley
  says: It is activated and negated under Necrovalley here, though by its 2010 ruling it cannot be used.
effects:
  - cost: {discard: {kind: spell}}
    target: {from: graveyard, side: opponent, kind: spell}
    do: {perform: target, itself: true}
errata:
  - {from: unknown, known-wrong: null}
