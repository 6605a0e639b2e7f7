name: Earthbound Immortal Revival
effects:
  - cost: {discard: {count: 1}}
    targets:
      immortal: {from: graveyard, kind: monster, archetype: Earthbound Immortal, except: paid}
      land: {from: graveyard, subtype: field}
    do: {to-hand: target}
