name: Samsara
note: It should prevail over an effect that banishes the tributes. Here they may wrongly be banished.
effects:
  - continuous:
      to: {from: [hand, monsters], side: both, kind: monster}
      instead: {of: going-to-graveyard, how: tributed, by-card: {could: ritual-summon}, goes: deck}
