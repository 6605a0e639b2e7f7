name: Mythical Beast Cerberus
counter: spell
effects:
  - use: spell-counters
  - continuous: {gain: {atk: {counters: spell, times: 500}}}
  - {automatic: true, when: battle-phase-ends, if: {is: {battled: true}}, do: {remove-counter: spell, count: all}}
