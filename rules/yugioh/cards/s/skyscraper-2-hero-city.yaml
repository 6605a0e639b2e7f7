name: Skyscraper 2 - Hero City
nicknames: hero city
effects:
  - from: spells
    limit: turn
    target: {from: graveyard, kind: monster, archetype: Elemental HERO, past: {destroyed: any, cause: battle, within: stay}}
    do: {special-summon: target}
