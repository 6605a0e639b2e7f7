name: R - Righteous Justice
nicknames: righteous justice
effects:
  - if: {exists: &heroes {side: you, archetype: Elemental HERO}}
    do: {destroy: {kind: [spell, trap], except: self, count: {count: *heroes}}}
