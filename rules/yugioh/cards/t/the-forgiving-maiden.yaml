name: The Forgiving Maiden
effects:
  - cost: {tribute: self}
    target: {from: graveyard, kind: monster, past: {destroyed: any, cause: battle}}
    do: {to-hand: target}
