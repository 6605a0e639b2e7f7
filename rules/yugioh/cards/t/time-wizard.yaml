name: Time Wizard
effects:
  - limit: turn
    do:
      toss: true
      and: {destroy: {side: opponent, kind: monster, count: all}}
      else:
        - {pick: {side: you, kind: monster, face: up, count: all}, as: showing}
        - destroy: {side: you, kind: monster, count: all}
          and:
            damage: {number: {atk: showing, value: last, minus: {atk: {of: showing, from: monsters}}}, half: true}
            player: you
