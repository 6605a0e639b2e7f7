name: Starlight Road
nicknames: [slr, road]
effects:
  - answers: {would: {destroy: {side: you, count: 2}}}
    do:
      negate-effect: true
      and: {destroy: answered, then: {special-summon: {from: extra, name: Stardust Dragon}, optional: true}}
