name: Hyper Psychic Blaster/Assault Mode
limits: no-normal-summon
summoned-only: {by: {name: Assault Mode Activate}}
effects:
  - name: drain
    when: {battle-ends: self}
    from: [field, graveyard, banished]
    if: {attack: on-a-card}
    do:
      if: {exists: {of: opposing-battler, face: up}}
      do: [{damage: {def: opposing-battler}}, {gain-life: {atk: opposing-battler}}]
      else:
        - damage: {def: &beaten {from: [graveyard, banished], side: both, past: {destroyed: any, cause: battle, within: battle}, except: self}}
        - gain-life: {atk: *beaten}
  - name: revive
    when: {destroyed: self, from: field}
    from: [graveyard, banished]
    optional: true
    target: {from: graveyard, name: Hyper Psychic Blaster}
    do: {special-summon: target}
