name: Core Reinforcement
effects:
  - target: {from: graveyard, kind: monster, archetype: Koa'ki Meiru}
    do: {special-summon: target, position: attack, as: revived, and: {bind: revived}}
  - automatic: true
    from: field
    when: {destroyed: host}
    if: [{turn: you}, {during: end}]
    do: {apply: {note: {backlash: {atk: subject}}, into-graveyard: true, until: turn}}
  - name: damage
    from: [field, graveyard]
    when: {destroyed: any}
    limit: turn
    if: {is: {noted: backlash}}
    do: {damage: {noted: backlash}, player: you}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
errata:
  - from: unknown
    erratum: Its damage starts no chain.
    revise: {2: {do: {damage: {atk: subject}, player: you}}, damage: null}
