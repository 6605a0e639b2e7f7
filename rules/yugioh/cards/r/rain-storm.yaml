name: Rain Storm
effects:
  - target: {side: you, kind: monster, archetype: Cloudian, atk: {min: 1000}}
    do:
      choose:
        one:
          apply: {to: {of: target, atk: {min: 1000}}, gain: {atk: -1000}}
          and: {destroy: {side: opponent, kind: [spell, trap]}, required: true}
        two:
          apply: {to: {of: target, atk: {min: 2000}}, gain: {atk: -2000}}
          and: {destroy: {side: opponent, count: 2}, required: true}
