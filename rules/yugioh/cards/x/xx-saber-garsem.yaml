name: XX-Saber Garsem
effects:
  - continuous: {gain: {atk: {count: {side: you, kind: monster, archetype: X-Saber}, times: 200}}}
  - when: {destroyed: self, from: field, cause: effect}
    from: graveyard
    do: {to-hand: {from: deck, kind: monster, archetype: X-Saber}}
