name: Gravekeeper's Priestess
effects:
  - {if: {none: {subtype: field, face: up}}, continuous: {also: {name: Necrovalley}}}
  - continuous: {to: {kind: monster, archetype: Gravekeeper's}, gain: {atk: 200, def: 200}}
