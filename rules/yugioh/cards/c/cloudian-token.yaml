name: Cloudian Token
effects:
  - {always: true, continuous: {as-material: {for: tribute, of: {not: {archetype: Cloudian}}, never: true}}}
