name: Helios Duo Megistus
effects:
  - {procedure: own, cost: {tribute: {name: Helios - The Primordial Sun}}}
  - continuous: {base: {atk: &exiles {count: {from: banished, side: both, kind: monster}, times: 200}, def: *exiles}}
  - when: end-phase
    from: graveyard
    if: {is: {past: {sent-to-graveyard: any, cause: battle}}}
    optional: true
    do: {special-summon: self, with: {gain: {atk: 300, def: 300}, lost-if-negated: true}}
