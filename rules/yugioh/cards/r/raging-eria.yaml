name: Raging Eria
effects:
  - limit: turn
    cost: {tribute: {attribute: WATER, except: self}}
    do:
      special-summon: {from: hand, attribute: WATER}
      as: familiar
      and:
        if: {is: {face: up}}
        apply: {to: familiar, note: charmed}
        and:
          - later: {when: {changes-position: self, to: set}, do: {apply: {to: familiar, note: {charmed: 0}}}}
          - later: {when: {leaves-field: self}, do: {destroy: {of: familiar, noted: charmed}}}
