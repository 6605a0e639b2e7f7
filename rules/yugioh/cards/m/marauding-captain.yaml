name: Marauding Captain
effects:
  - continuous:
      player: opponent
      cannot: be-attacked
      to:
        side: you
        kind: monster
        race: Warrior
        except: self
        any: [{name: Marauding Captain}, {not: {equipped-with: {name: Ring of Magnetism}}}]
  - {when: {summoned: self, how: normal}, optional: true, do: {special-summon: {from: hand, level: {max: 4}}}}
