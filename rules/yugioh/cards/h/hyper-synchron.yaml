name: Hyper Synchron
effects:
  - when: {used-as-material: self, how: synchro, other: {race: Dragon}}
    from: graveyard
    do:
      pick: {of: victim, face: up}
      as: made
      and:
        - apply: {to: made, gain: {atk: 800}, note: to-be-banished}
        - later: {when: end-phase, repeat: true, until: {no-longer: {exists: &due {of: made, noted: to-be-banished}}}, do: {banish: *due}}
