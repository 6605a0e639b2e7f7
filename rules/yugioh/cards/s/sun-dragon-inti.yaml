name: Sun Dragon Inti
nicknames: inti
synchro: {tuner: {name: Fire Ant Ascator}}
effects:
  - name: avenge
    when: {destroyed-by-battle: self}
    from: graveyard
    do: {destroy: victim, and: {damage: {atk: victim, value: last, half: true}}}
  - automatic: true
    always: true
    from: anywhere
    when: {destroyed: self, from: field}
    do:
      later:
        when: standby-phase
        next: true
        chain: true
        optional: true
        target: {from: graveyard, name: Moon Dragon Quilla}
        do: {special-summon: target}
