name: Union Rider
effects:
  - if: [{none: {attached-to: self, equipped-by: self}}, {room: spells}]
    target: {side: opponent, from: monsters, subtype: union}
    do: {equip: {of: target, face: up}}
