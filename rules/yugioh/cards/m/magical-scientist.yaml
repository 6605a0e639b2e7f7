name: Magical Scientist
known-wrong:
  with: Secret Pass to the Treasures
  says: Secret Pass to the Treasures may target the monster that it summons here, though its ruling forbids that.
effects:
  - cost: {pay-life: 1000}
    do:
      special-summon: {from: extra, subtype: fusion, level: {max: 6}}
      with: {attack-targets: {direct: never}, note: on-loan}
      as: lent
      and: {later: {when: end-phase, do: {to-deck: {of: lent, noted: on-loan}}}}
