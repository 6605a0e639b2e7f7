name: Evil HERO Infernal Gainer
effects:
  - name: empower
    during: main
    cost: {banish: self}
    target: {side: you, face: up, race: Fiend}
    pledge:
      - apply: {to: paid, note: away, until: {end-of: standby-phase, turn: you, count: 2}}
      - apply: {to: paid, note: too-soon, until: {end-of: standby-phase, turn: you}}
    do: {apply: {to: {of: target, face: up}, attacks: 2, until: {no-longer: {exists: {of: it, side: you}}}}}
  - name: return
    when: {standby-phase: you}
    from: banished
    limit: turn
    if: {is: {noted: away, not: {noted: too-soon}}}
    do: {special-summon: self, position: attack, else: {send: self, if: {not: {room: monsters}}}}
errata:
  - from: unknown
    erratum: With no room to come back to, it stays banished.
    revise: {return: {do: {special-summon: self, position: attack}}}
