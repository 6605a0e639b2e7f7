name: Darkness Neosphere
limits: no-normal-summon
summoned-only: {by: {name: Darkness Neosphere}}
effects:
  - name: summon
    when: {attack-declared: opponent}
    from: hand
    optional: true
    cost: [{send: {side: you, race: Fiend}}, {send: {from: hand, race: Fiend, except: self}}]
    do: {special-summon: self}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {name: return, limit: turn, do: {to-hand: {side: you, kind: trap, face: up, count: all}}}
