name: Ritual Foregone
effects:
  - limit: {per: turn, by-name: true}
    cost: {pay-life: 1000}
    do:
      special-summon: {from: hand, kind: monster, subtype: ritual}
      ignoring: conditions
      with: {cannot: attack, note: on-loan}
      as: guest
      and: {later: {when: end-phase, do: {destroy: {of: guest, noted: on-loan}}}}
