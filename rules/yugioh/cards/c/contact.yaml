name: Contact
effects:
  - if:
      - {may: special-summon}
      - exists: {from: [hand, deck], summonable: true, mentioned-by: {side: you, kind: monster, archetype: Chrysalis}}
    do:
      send: {side: you, kind: monster, archetype: Chrysalis, count: all}
      as: sent
      and: {special-summon: {from: [hand, deck], mentioned-by: sent}}
