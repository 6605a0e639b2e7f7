name: Different Dimension Capsule
nicknames: [dd capsule, d.d. capsule]
needs-history: which card it banished, or how long it has waited
effects:
  - stays: true
    do:
      banish: {from: deck}
      face: down
      if: {exists: self}
      required: true
      as: sealed
      and:
        later:
          when: {standby-phase: you}
          count: 2
          do: {destroy: {of: self, negated: false}, and: {to-hand: sealed}}
      else: {destroy: self}
  - {automatic: true, always: true, from: field, when: {resolved: self}, if: {is: {negated: true}}, do: {destroy: self}}
