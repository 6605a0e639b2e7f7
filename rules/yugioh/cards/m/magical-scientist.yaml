name: Magical Scientist
note: Secret Pass to the Treasures may wrongly be activated on the monster that it summons.
effects:
  - cost: {pay-life: 1000}
    do:
      special-summon: {from: extra, subtype: fusion, level: {max: 6}}
      with: {attack-targets: {direct: never}, note: on-loan}
      as: lent
      and: {later: {when: end-phase, do: {to-deck: {of: lent, noted: on-loan}}}}
