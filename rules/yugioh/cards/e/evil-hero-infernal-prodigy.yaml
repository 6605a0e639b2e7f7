name: Evil HERO Infernal Prodigy
nicknames: [prodigy, infernal prodigy]
remembers:
  hero-summoned: was tributed this turn for the successful summon of a HERO
  unmoved-since-the-summon: has stayed there since a HERO for which it was tributed was summoned this turn
effects:
  - {procedure: own, if: {none: {side: you, kind: monster}}, position: attack}
  - automatic: true
    always: true
    when: {tributed: self, cause: summon}
    if: {exists: {of: being-summoned, archetype: HERO}}
    do: {apply: {note: tributed-for-a-hero, until: turn, anywhere: true}}
  - when: end-phase
    from: [graveyard, banished]
    if: {any: [{is: {noted: unmoved-since-the-summon}}, {exists: {of: self, from: banished, noted: hero-summoned}}]}
    do: {draw: 1}
  - automatic: true
    always: true
    from: [graveyard, banished]
    when: {summoned: {archetype: HERO}, how: tribute}
    if: {is: {noted: tributed-for-a-hero, material-for: subject}}
    do:
      - apply: {note: hero-summoned, until: turn, anywhere: true}
      - apply: {note: unmoved-since-the-summon, until: turn}
errata:
  - from: 2019-09-26
    erratum: It must stay in the graveyard to draw.
    revise: {2: {do: {apply: {note: tributed-for-a-hero, until: turn}}}, 3: {from: graveyard}}
