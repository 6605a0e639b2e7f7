name: Gandora the Dragon of Destruction
nicknames: gandora
limits: no-special-summon
effects:
  - name: destroy
    cost: {pay-life: half}
    do: {destroy: {except: self, count: all}, to: banished, as: lost, then: {apply: {gain: {atk: {count: lost, times: 300}}}}}
  - name: leave
    when: end-phase
    if: {is: {past: {summoned: any, how: [normal, flip], within: [turn, face-up]}}}
    do: {send: {of: self, face: up}}
