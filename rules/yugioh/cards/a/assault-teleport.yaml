name: Assault Teleport
effects:
  - {cost: {to-deck: {from: hand, kind: monster, archetype: /Assault Mode}}, do: {draw: 2}}
