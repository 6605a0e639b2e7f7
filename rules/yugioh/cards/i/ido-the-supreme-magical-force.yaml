name: Ido the Supreme Magical Force
effects:
  - {name: ban, continuous: {player: you, cannot: [normal-summon, flip-summon, special-summon]}}
  - use: unique
  - name: return
    when: standby-phase
    from: graveyard
    limit: turn
    if: {is: {past: {sent-to-graveyard: any, how: destroyed, cause: effect, within: last-turn}}}
    do: {special-summon: self, as: risen, and: {destroy: {side: you, kind: monster, except: risen, count: all}}}
errata:
  - from: 2024-09-19
    erratum: Its controller cannot set a monster either.
    revise: {ban: {continuous: {player: you, cannot: [normal-summon, flip-summon, special-summon, set-fighter]}}}
