name: Amazoness Tiger
effects:
  - {use: unique}
  - continuous:
      - gain: {atk: {count: {side: you, kind: monster, archetype: Amazoness}, times: 400}}
      - player: opponent
        cannot: be-attacked
        to: {side: you, kind: monster, archetype: Amazoness, except: self}
