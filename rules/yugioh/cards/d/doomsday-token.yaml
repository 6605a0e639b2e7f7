name: Doomsday Token
effects:
  - {always: true, continuous: {as-material: {for: tribute, of: {not: {attribute: DARK}}, never: true}}}
