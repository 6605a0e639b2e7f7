name: Contact Out
effects:
  - target: {side: you, kind: monster, archetype: Neos, subtype: fusion}
    do:
      - {pick: {from: deck, material-of: target, summonable: true, count: all}, as: listed, required: false}
      - to-deck: {of: target, face: up}
        then:
          cases: {level: target, value: printed}
          results:
            7-8: {special-summon: {of: listed, count: 2, distinct: name}, optional: true}
            9: {special-summon: {of: listed, count: 3, distinct: name}, optional: true}
            10: {special-summon: {of: listed, count: 2, distinct: name}, optional: true}
