name: Twin-Headed Behemoth
effects:
  - name: return
    when: end-phase
    from: graveyard
    limit: duel
    if: {is: {past: {destroyed: any, from: field}}}
    do: {special-summon: self, with: {fix: {atk: 1000, def: 1000}, lost-if-negated: true}}
errata:
  - from: 2011-03-04
    erratum: Each player may use it once in a duel, whichever copy it is, and need not.
    revise: {return: {limit: {per: duel, by-name: true}, optional: true}}
