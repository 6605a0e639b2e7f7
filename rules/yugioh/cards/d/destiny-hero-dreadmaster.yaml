name: Destiny HERO - Dreadmaster
effects:
  - when: {summoned: self, how: special, by-card: {card: {name: Clock Tower Prison}}}
    do:
      - destroy: {side: you, kind: monster, any: [{face: down}, {not: {archetype: Destiny HERO}}], count: all}
      - then
      - {special-summon: {from: graveyard, archetype: Destiny HERO, count: {max: 2}}, optional: true}
  - automatic: true
    when: {summoned: self, how: special}
    do:
      apply:
        to: {side: you, kind: monster, archetype: Destiny HERO}
        immune: {against: destruction}
        instead: {of: damage, cause: battle}
        until: turn
  - continuous:
      base:
        atk: &size {atk: {side: you, kind: monster, archetype: Destiny HERO, except: self}, value: printed}
        def: *size
