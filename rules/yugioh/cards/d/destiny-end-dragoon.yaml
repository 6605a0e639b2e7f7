name: Destiny End Dragoon
fusion: [{name: Destiny HERO - Plasma}, {name: Destiny HERO - Dogma}]
no-substitutes: true
effects:
  - name: destroy
    limit: turn
    cost: {forgo: battle}
    target: {side: opponent, kind: monster}
    do:
      destroy: target
      as: lost
      and: {damage: {atk: lost, value: last}, if: {happened: {destroyed: lost, was: face-up}}}
  - name: return
    when: {standby-phase: you}
    from: graveyard
    optional: true
    repeatable: true
    cost: {banish: {from: graveyard, archetype: Destiny HERO, except: self}}
    do: {special-summon: self}
errata:
  - from: unknown
    erratum: It may try to return only once in a turn.
    revise: {return: {repeatable: false}}
