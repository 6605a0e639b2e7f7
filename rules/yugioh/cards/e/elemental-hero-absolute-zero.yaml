name: Elemental HERO Absolute Zero
nicknames: [ab zero, abzero, absolute zero, zero, abs zero]
limits: no-special-summon
fusion: [{archetype: HERO}, {attribute: WATER}]
effects:
  - continuous: {gain: {atk: {count: {attribute: WATER, not: {same: {name: self}}}, times: 500}}}
  - when: {leaves-field: self, was: face-up}
    from: [graveyard, banished, extra]
    do: {destroy: {side: opponent, kind: monster, count: all}}
errata:
  - from: unknown
    erratum: It does not trigger in the extra deck.
    revise: {2: {from: [graveyard, banished]}}
