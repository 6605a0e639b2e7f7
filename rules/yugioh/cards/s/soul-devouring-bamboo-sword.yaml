name: Soul Devouring Bamboo Sword
needs-history: how many standby phases it has stayed for
effects:
  - {target: &armed {kind: monster, face: up, equipped-with: {archetype: Bamboo Sword, subtype: equip}}, do: {bind: {of: target, face: up}}}
  - name: skip
    when: {deals-battle-damage: host, player: you}
    from: spells
    if: {exists: {of: host, equipped-with: {archetype: Bamboo Sword}}}
    do: {skip: draw, player: opponent}
  - {automatic: true, always: true, when: {standby-phase: you}, if: {compare: own-turns, equals: 2}, do: {destroy: self}}
