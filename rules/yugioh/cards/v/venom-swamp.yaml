name: Venom Swamp
effects:
  - name: activate
    do:
      required: false
      destroy:
        atk: 0
        count: all
        where:
          compare: &without {atk: candidate, value: without}
          above: {counters: venom, on: candidate, times: {count: {name: Venom Swamp, negated: false, except: self}, times: 500}}
  - {when: end-phase, from: spells, do: {add-counter: venom, on: {kind: monster, face: up, not: {archetype: Venom}, count: all}}}
  - continuous: {to: {kind: monster, counters: venom}, gain: {atk: {counters: venom, on: it, times: -500}}}
  - automatic: true
    from: spells
    when: {counter-added: {atk: 0}, counter: venom}
    do:
      destroy:
        of: subject
        where:
          compare: *without
          above: {number: {counters: venom, on: candidate, minus: that-much}, times: {count: {name: Venom Swamp, negated: false}, times: 500}}
