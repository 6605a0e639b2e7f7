name: Sword of Dragon's Soul
effects:
  - {target: {kind: monster, face: up, race: Warrior}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: 700}}
  - name: slay
    when: {battled: host, other: {race: Dragon}}
    from: field
    do: {pick: victim, as: dragon, required: false, and: {later: {when: battle-phase-ends, until: turn, do: {destroy: dragon}}}}
