name: Woodland Sprite
effects:
  - {cost: {send: {side: you, attached-to: self, equipped: true}}, do: {damage: 500}}
