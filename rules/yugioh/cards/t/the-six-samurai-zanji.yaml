name: The Six Samurai - Zanji
nicknames: zanji
effects:
  - when: {battle-ends: self}
    if:
      - battling-as: attacker
      - exists: attack-target
      - &company {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Zanji}}}
    do: {destroy: attack-target, if: *company}
  - continuous:
      instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}
