name: Ancient Gear Factory
effects:
  - do:
      reveal:
        archetype: Ancient Gear
        level: {min: 5}
        where: {compare: {level: {from: graveyard, archetype: Ancient Gear}}, min: {level: candidate, times: 2}}
      as: shown
      then:
        banish: {from: graveyard, kind: monster, archetype: Ancient Gear, count: {min: 1}, total: {level: {level: shown, times: 2}}}
        and: {apply: {to: shown, tributes: {count: 0}, until: turn}}
