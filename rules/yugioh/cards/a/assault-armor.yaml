name: Assault Armor
effects:
  - if: {compare: {count: {side: you, kind: monster}}, equals: 1}
    target: {side: you, kind: monster, race: Warrior}
    do: {equip: self, to: {of: target, race: Warrior}}
  - continuous: {to: host, gain: {atk: 300}}
  - name: twice
    from: spells
    during: main
    if: [not-first-turn, not-battle-forbidden]
    cost: [{pick: host, as: wearer}, {send: self}]
    do: {apply: {to: {of: wearer, face: up}, attacks: 2, until: turn}}
