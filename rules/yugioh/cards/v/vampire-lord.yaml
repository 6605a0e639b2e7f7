name: Vampire Lord
remembers:
  too-late: has missed a standby phase of yours since
effects:
  - name: return
    when: {standby-phase: you}
    from: graveyard
    limit: stay
    if:
      is:
        past: {destroyed: any, cause: effect, by: opponent, player: you, to: graveyard, within: stay}
        not: [{past: {destroyed: any, within: phase}}, {noted: too-late}]
    do: {special-summon: self}
  - when: {deals-battle-damage: self}
    one-of:
      - {name: monster, do: {who: opponent, send: {from: deck, kind: monster}}}
      - {name: spell, do: {who: opponent, send: {from: deck, kind: spell}}}
      - {name: trap, do: {who: opponent, send: {from: deck, kind: trap}}}
  - automatic: true
    always: true
    from: graveyard
    when: {main-phase-begins: you}
    if: {is: {past: {destroyed: any, within: earlier-turn}}}
    do: {apply: {note: too-late}}
errata:
  - until: 2005-08-31
    erratum: It does not come back if it was destroyed while it was an equip.
    revise:
      return:
        if:
          is:
            past: {destroyed: any, cause: effect, by: opponent, player: you, to: graveyard, within: stay}
            not: {past: [{destroyed: any, within: phase}, {destroyed: any, from: spells, within: stay}]}
