name: Destiny HERO - Dasher
nicknames: dasher
effects:
  - {name: gain, limit: turn, cost: {tribute: {except: self}}, do: {apply: {gain: {atk: 1000}, until: turn}}}
  - automatic: true
    when: battle-phase-ends
    if: {is: {past: attack-declared, battled: true}}
    do: {change-position: self, to: defense}
  - name: summon
    when: {drawn: {kind: monster, hidden: true}, player: you}
    from: graveyard
    during: draw
    optional: true
    limit: stay
    cost: {reveal: {of: subject, count: 1, summonable: true}, as: shown}
    do: {special-summon: shown}
errata:
  - from: unknown
    erratum: It must still be in the graveyard when its summon resolves.
    revise: {summon: {do: {special-summon: shown, if: {exists: self}, required: true}}}
