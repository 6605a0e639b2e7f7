name: The Sanctuary in the Sky
effects:
  - continuous: {to: {race: Fairy}, instead: {of: damage, cause: battle}}
