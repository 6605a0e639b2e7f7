name: De-Synchro
effects:
  - target: {subtype: synchro}
    do:
      to-deck: {of: target, face: up}
      as: returned
      then:
        special-summon: {material-for: target, count: all}
        if:
          - exists: {of: returned, from: extra}
          - {compare: {count: {from: graveyard, material-for: target, summonable: true}}, min: 1, equals: {materials-used: target}}
        optional: true
