name: Future Visions
needs-history: which monsters it has banished
effects:
  - name: banish
    when: {summoned: any, how: normal}
    from: spells
    target: subject
    do: {banish: target, as: away, and: {apply: {to: away, note: foreseen}}}
  - name: return
    when: standby-phase
    from: spells
    if: {exists: &away {from: banished, side: both, noted-here: foreseen, past: {banished: turn-player, within: stay}}}
    do: {bring-back: {<<: *away, count: all}, position: attack}
