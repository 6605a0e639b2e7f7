name: Gravekeeper's Priestess
effects:
  - {if: {none: {subtype: field, face: up}}, continuous: {note: necrovalley}}
  - continuous: {to: {kind: monster, archetype: Gravekeeper's}, gain: {atk: 200, def: 200}}
