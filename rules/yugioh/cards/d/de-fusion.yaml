name: De-Fusion
effects:
  - target: {kind: monster, subtype: fusion}
    do:
      - {pick: {of: target, summoned: fusion}, as: fused, required: false}
      - to-deck: {of: target, face: up}
        then:
          special-summon: {material-for: target, count: all}
          if:
            - {compare: {count: fused}, min: 1}
            - {compare: {count: {from: graveyard, material-for: target, summonable: true}}, min: 1, equals: {materials-used: target}}
          optional: true
