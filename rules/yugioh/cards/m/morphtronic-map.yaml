name: Morphtronic Map
counter: morph
effects:
  - {automatic: true, when: [changes-position, {summoned: any, how: flip}], do: {add-counter: morph}}
  - continuous: {to: {kind: monster, archetype: Morphtronic}, gain: {atk: {counters: morph, times: 300}}}
  - when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    target: {from: graveyard, kind: monster, archetype: Morphtronic}
    do: {special-summon: target}
