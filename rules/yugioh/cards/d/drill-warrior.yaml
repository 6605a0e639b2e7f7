name: Drill Warrior
synchro: {tuner: {name: Drill Synchron}}
effects:
  - name: halve
    limit: turn
    during: main
    do: {apply: {fix: {atk: {atk: self, half: true}}}, and: {apply: {direct-attack: true, until: turn}}}
  - name: banish
    limit: turn
    do:
      discard: {count: 1}
      and: {banish: self, required: true, as: away, and: {apply: {to: away, note: drilling, until: {end-of: standby-phase, turn: you}}}}
  - name: return
    when: {standby-phase: you}
    from: banished
    if: {is: {noted: drilling}}
    do: {special-summon: self, surplus: destroyed, then: {to-hand: {from: graveyard, kind: monster}}}
