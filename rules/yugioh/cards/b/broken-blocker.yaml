name: Broken Blocker
effects:
  - when: {destroyed-by-battle: any, player: you}
    if:
      - {happened: {destroyed: any, cause: battle, player: you, was: defense, within: battle}}
      - {compare: {def: subject, value: last}, above: {atk: subject, value: last}}
    do: {special-summon: {from: deck, same: {name: subject}, count: {min: 1, max: 2}}, position: defense}
