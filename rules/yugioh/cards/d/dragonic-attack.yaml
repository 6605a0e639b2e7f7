name: Dragonic Attack
effects:
  - {target: {kind: monster, face: up, race: Warrior}, do: {equip: self, to: target}}
  - continuous: {to: host, becomes: {race: Dragon}, gain: {atk: 500, def: 500}}
