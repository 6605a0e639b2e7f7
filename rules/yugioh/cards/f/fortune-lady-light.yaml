name: Fortune Lady Light
effects:
  - continuous: {base: {atk: &size {level: self, times: 200}, def: *size}}
  - name: grow
    when: {standby-phase: you}
    if: &young {is: {level: {max: 11}}}
    do: {apply: {gain: {level: 1}}, if: *young}
  - name: summon
    when: {leaves-field: self, cause: effect}
    from: [graveyard, banished, hand, deck]
    optional: true
    do: {special-summon: {from: deck, archetype: Fortune Lady}}
errata:
  - from: unknown
    erratum: It must have been face-up, and does not trigger in the deck.
    revise: {summon: {when: {leaves-field: self, cause: effect, was: face-up}, from: [graveyard, banished, hand]}}
