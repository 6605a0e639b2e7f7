name: Blackwing - Bora the Spear
nicknames: bora
effects:
  - procedure: own
    if: {exists: {side: you, kind: monster, archetype: Blackwing, not: {name: Blackwing - Bora the Spear}}}
  - continuous: {piercing: true}
