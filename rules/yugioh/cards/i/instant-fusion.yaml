name: Instant Fusion
effects:
  - if: {not: {happened: {resolved: {name: Instant Fusion}, how: activation, player: you}}}
    cost: {pay-life: 1000}
    do:
      special-summon: {from: extra, subtype: fusion, level: {max: 5}, not: {name: [Dark Balter the Terrible, Fiend Skull Dragon]}}
      as-its-own-way: fusion
      with: {cannot: attack, note: instant}
      as: fused
      and: {later: {when: end-phase, repeat: true, until: {no-longer: {exists: {of: fused, noted: instant}}}, do: {destroy: fused}}}
