name: Future Fusion
nicknames: fufu
needs-history: which monster it showed, or how long it has waited
effects:
  - if: {may: special-summon}
    do:
      send-materials: {kind: monster}
      materials: {from: deck}
      as: foretold
      and:
        later:
          when: {standby-phase: you}
          count: 2
          do:
            special-summon: foretold
            if: {is: {negated: false}}
            as-its-own-way: fusion
            as: fused
            and: {bind: fused}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
errata:
  - from: 2017-03-30
    erratum: It sends the materials in its first standby phase and summons in its second, each as a chain link.
    effects:
      - name: send
        when: {standby-phase: you}
        from: field
        if: {compare: own-turns, min: 1, max: 1}
        do:
          send-materials: {kind: monster}
          materials: {from: deck}
          as: shown
          and: {apply: {to: shown, note: foretold}}
      - name: summon
        when: {standby-phase: you}
        from: field
        if: {compare: own-turns, min: 2, max: 2}
        do:
          special-summon: {from: extra, noted: foretold}
          as-its-own-way: fusion
          as: fused
          and: {bind: fused}
      - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
      - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
