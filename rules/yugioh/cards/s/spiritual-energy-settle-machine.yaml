name: Spiritual Energy Settle Machine
effects:
  - continuous: {to: {kind: monster, face: up, subtype: spirit}, effects-of: {card: self, named: return}}
  - {automatic: true, always: true, when: {end-phase: you}, do: {upkeep: {discard: {count: 1}}}}
  - {automatic: true, when: {leaves-field: self}, do: {to-hand: {kind: monster, face: up, subtype: spirit, count: all}}}
