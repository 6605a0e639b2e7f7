name: Ritual Raven
effects:
  - {from: [hand, monsters], continuous: {as-material: {for: ritual, of: {attribute: DARK}, counts: all}}}
