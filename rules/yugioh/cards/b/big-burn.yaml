name: Big Burn
known-wrong:
  with: Necrovalley
  says: It cannot be activated under Necrovalley here, though by its 2010 ruling it is activated and negated.
effects:
  - answers: {by: opponent, targets: {from: graveyard, side: both, kind: monster}}
    do: {banish: {from: graveyard, side: both, kind: monster, count: all}}
errata:
  - {from: unknown, known-wrong: null}
