name: Morphtronic Radion
effects:
  - {if: {is: {position: attack}}, continuous: {to: &kin {side: you, kind: monster, archetype: Morphtronic}, gain: {atk: 800}}}
  - {if: {is: {position: defense}}, continuous: {to: *kin, gain: {def: 1000}}}
