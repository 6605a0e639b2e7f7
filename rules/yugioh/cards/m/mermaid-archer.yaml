name: Mermaid Archer
effects:
  - limit: turn
    if: [{none: &held {attached-to: self, equipped-by: self}}, {room: spells}]
    target: {side: you, kind: monster, level: {max: 3}, except: self}
    do: {equip: {of: target, face: up}}
  - {if: {exists: *held}, continuous: {gain: {atk: 800}}}
  - continuous: {instead: {of: destruction, optional: true, do: {destroy: *held}}}
