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
  - {when: {summoned: self, how: normal}, optional: true, do: {special-summon: {from: hand, level: {max: 4}}}}
