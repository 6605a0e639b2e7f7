name: Red Dragon Archfiend/Assault Mode
limits: no-normal-summon
summoned-only: {by: {name: Assault Mode Activate}}
effects:
  - name: sweep
    when: {damage-calculated: self}
    if: {battling-as: attacker}
    do: {destroy: {kind: monster, except: self, count: all}}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Red Dragon Archfiend}
    do: {special-summon: target}
