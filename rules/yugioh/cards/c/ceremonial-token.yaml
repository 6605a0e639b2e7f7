name: Ceremonial Token
effects:
  - always: true
    continuous:
      - cannot: tribute-otherwise
      - as-material: {for: tribute, of: {not: {archetype: Earthbound Immortal}}, never: true}
      - as-material: {for: synchro, never: true}
