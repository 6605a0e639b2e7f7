name: Mirror of Yata
effects:
  - {use: equip-spell, to: {subtype: spirit}}
  - continuous: {to: host, effects-of: {card: self, named: return}, instead: {of: destruction, cause: battle, do: {destroy: self}}}
  - {use: spirit, from: monsters, optional: true, if: {is: {past: [{summoned: any, within: [turn, face-up]}, {flipped: any, within: [turn, face-up]}]}}}
