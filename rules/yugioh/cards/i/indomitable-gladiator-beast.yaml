name: Indomitable Gladiator Beast
effects:
  - target: {side: you, kind: monster, archetype: Gladiator Beast}
    do: {apply: {to: {of: target, face: up}, gain: {atk: 500}, until: end-phase}}
  - from: graveyard
    cost: {to-deck: {from: graveyard, archetype: Gladiator Beast, except: self, count: 2}}
    do: {to-hand: self}
