name: Armoroid
effects:
  - when: {summoned: self, how: tribute}
    if: {exists: {of: materials, archetype: roid}}
    do: {banish: {kind: [spell, trap], count: all}}
