name: Big Burn
effects:
  - answers: {by: opponent, targets: {from: graveyard, side: both, kind: monster}}
    do: {banish: {from: graveyard, side: both, kind: monster, count: all}}
