name: Synchro Boost
effects:
  - {target: {kind: monster, level: {min: 1}}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 500, level: 1}}
