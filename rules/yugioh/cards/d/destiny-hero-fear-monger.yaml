name: Destiny HERO - Fear Monger
nicknames: fear monger
effects:
  - when: {standby-phase: you}
    from: graveyard
    limit: stay
    if: {is: {past: {destroyed: any, cause: battle, to: graveyard, within: stay}}}
    target: {from: graveyard, kind: monster, archetype: Destiny HERO, summonable: true, not: {name: Destiny HERO - Fear Monger}}
    do: {special-summon: target}
