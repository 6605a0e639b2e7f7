name: Foolish Revival
effects:
  - target: {from: graveyard, side: opponent, kind: monster}
    do: {special-summon: target, onto: opponent, position: defense}
