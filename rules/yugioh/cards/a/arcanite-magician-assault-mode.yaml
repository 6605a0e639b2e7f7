name: Arcanite Magician/Assault Mode
limits: no-normal-summon
summoned-only: {by: {name: Assault Mode Activate}}
counter: spell
effects:
  - {name: counters, when: {summoned: self, how: special}, do: {add-counter: spell, count: 2}}
  - continuous: {gain: {atk: {counters: spell, times: 1000}}}
  - {name: destroy, cost: {remove-counter: spell, count: 2}, do: {destroy: {side: opponent, count: all}}}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Arcanite Magician}
    do: {special-summon: target}
