name: Pandemonium
effects:
  - if: {during: standby}
    continuous: {player: both, instead: {of: paying-life, by-card: {card: {kind: monster, archetype: Archfiend}}}}
  - when: {destroyed: {kind: monster, archetype: Archfiend, owned-by: you}, to: graveyard, cause: [effect, rule, cost]}
    from: field
    optional: true
    either-player: true
    do:
      to-hand:
        from: deck
        kind: monster
        archetype: Archfiend
        where: {exists: {of: subject, owned-by: you, level: {min: {level: candidate, plus: 1}}}}
