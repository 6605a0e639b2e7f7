name: Gravekeeper's Priestess
note: The field's name is ruled as a second name of this card, so an effect that matches its name, such as Chain Destruction, wrongly reaches Necrovalley too.
effects:
  - {if: {none: {subtype: field, face: up}}, continuous: {also: {name: Necrovalley}}}
  - continuous: {to: {kind: monster, archetype: Gravekeeper's}, gain: {atk: 200, def: 200}}
