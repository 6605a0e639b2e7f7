name: Morphtronic Map
known-wrong:
  with: Level Limit - Area B
  says: It gets two counters here when Level Limit - Area B at once undoes a change of position, though by its ruling it gets one.
counter: morph
effects:
  - automatic: true
    when: [{changes-position: any, to: attack}, {changes-position: any, from: attack}, {summoned: any, how: flip}]
    do: {add-counter: morph}
  - continuous: {to: {kind: monster, archetype: Morphtronic}, gain: {atk: {counters: morph, times: 300}}}
  - when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    target: {from: graveyard, kind: monster, archetype: Morphtronic}
    do: {special-summon: target}
