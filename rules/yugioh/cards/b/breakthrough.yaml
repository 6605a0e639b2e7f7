name: Breakthrough!
effects:
  - target: {side: you, kind: monster, archetype: Six Samurai}
    do:
      if: {exists: {of: target, face: up}}
      pick: {side: you, kind: monster, any: [{archetype: Six Samurai}, {name: Great Shogun Shien}], count: all}
      as: army
      and:
        - apply: {to: army, note: ready, until: turn}
        - apply: {to: target, note: spearhead, until: turn}
        - later:
            when: {destroys-by-battle: {noted-here: spearhead}}
            until: turn
            do: {apply: {to: {of: army, noted: ready}, direct-attack: true, until: turn}}
