name: The Six Samurai - Zanji
nicknames: zanji
effects:
  - when: {battle-ends: self}
    if:
      - battling-as: attacker
      - exists: attack-target
      - &company {exists: {side: you, kind: monster, archetype: Six Samurai, not: {name: The Six Samurai - Zanji}}}
    do: {destroy: attack-target, if: *company}
  - use: samurai-stand-in
errata:
  - from: unknown
    erratum: A samurai that stands in for it in battle leaves the field at once.
    revise: {2: {continuous: {instead: {of: destruction, optional: true, do: {destroy: {side: you, kind: monster, archetype: Six Samurai, except: self}}}}}}
  - from: unknown
    erratum: Its effect activates even if it has lost the battle.
    revise: {1: {from: [field, graveyard, banished]}}
