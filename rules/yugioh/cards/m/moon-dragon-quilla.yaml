name: Moon Dragon Quilla
synchro: {tuner: {name: Supay}}
effects:
  - name: gain
    when: {attacked: self}
    do: {gain-life: {atk: attacker, half: true}, if: {exists: {of: attacker, face: up}}}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished, extra]
    optional: true
    target: {from: graveyard, name: Sun Dragon Inti}
    do: {special-summon: target}
errata:
  - from: unknown
    erratum: Its summon cannot miss the timing.
    revise: {revive: {when: null, whenever: {destroyed: self, from: field}}}
