name: Samsara
effects:
  - continuous:
      to: {from: [hand, monsters], side: both, kind: monster}
      instead: {of: going-to-graveyard, how: tributed, by-card: {could: ritual-summon}, goes: deck, prevails-over: {kind: [monster, spell, trap]}}
