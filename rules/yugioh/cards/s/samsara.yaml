name: Samsara
known-wrong: Another effect may banish the tributes here, though by its ruling it prevails over that effect.
effects:
  - continuous:
      to: {from: [hand, monsters], side: both, kind: monster}
      instead: {of: going-to-graveyard, how: tributed, by-card: {could: ritual-summon}, goes: deck}
