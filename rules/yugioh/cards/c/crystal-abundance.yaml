name: Crystal Abundance
effects:
  - if: {may: special-summon}
    cost: {send: {side: you, from: spells, face: up, archetype: Crystal Beast, count: 4}}
    do:
      send: {from: field, except: self, count: all}
      as: sent
      then:
        special-summon:
          from: graveyard
          kind: monster
          archetype: Crystal Beast
          count:
            number:
              count: {of: sent, from: graveyard, past: {sent-to-graveyard: opponent, within: stay}}
              at-most: {count: {from: graveyard, kind: monster, archetype: Crystal Beast, summonable: true}}
            at-most: {free-slots: monsters}
