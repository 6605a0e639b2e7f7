name: Forgotten Temple of the Deep
effects:
  - name: activate
  - &dive
    name: banish
    limit: turn
    target: {side: you, race: [Fish, Sea Serpent, Aqua], level: {max: 4}}
    do: {banish: target, as: away, and: {apply: {to: away, note: submerged}}}
    on-request: true
  - {<<: *dive, from: field, quick: true, on-request: false}
  - name: return
    from: field
    when: {end-phase: you}
    if: {exists: &away {from: banished, side: both, noted-here: submerged}}
    do:
      - special-summon: {<<: *away, count: as-many}
      - {send: {<<: *away, count: all}, if: {not: {room: monsters}}}
  - continuous: {becomes: {name: Umi}}
