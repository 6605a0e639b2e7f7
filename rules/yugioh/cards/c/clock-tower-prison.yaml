name: Clock Tower Prison
counter: clock
effects:
  - {name: tick, when: {standby-phase: opponent}, from: spells, do: {add-counter: clock}}
  - {if: {compare: {counters: clock}, min: 4}, continuous: {player: you, instead: {of: damage, cause: battle}}}
  - name: summon
    when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    if: {compare: {counters: clock, value: last}, min: 4}
    do: {special-summon: {from: [hand, deck], name: Destiny HERO - Dreadmaster}}
