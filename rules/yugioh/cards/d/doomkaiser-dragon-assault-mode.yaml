name: Doomkaiser Dragon/Assault Mode
limits: no-normal-summon
summoned-only: {by: {name: Assault Mode Activate}}
effects:
  - name: raise
    when: {summoned: self, how: special}
    target: {from: graveyard, side: both, race: Zombie, summonable: true, count: {max: {free-slots: monsters}}}
    do:
      special-summon: target
      with: {negated: true}
      as: raised
      and: {later: {when: end-phase, do: {destroy: {of: raised, face: up}}}}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Doomkaiser Dragon}
    do: {special-summon: target}
