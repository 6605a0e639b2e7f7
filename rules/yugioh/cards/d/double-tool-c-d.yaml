name: Double Tool C&D
effects:
  - use: equip-spell
    to: {side: you, any: [{name: Power Tool Dragon}, {archetype: Morphtronic, race: Machine, level: {min: 4}}]}
  - {if: {turn: you}, continuous: {to: host, gain: {atk: 1000}}}
  - if: &attacking [{turn: you}, {exists: {of: host, battling: {as: attacker}}}]
    continuous: {to: {of: attack-target, face: up}, negated: true}
  - {automatic: true, when: {battle-revealed: host}, if: *attacking, do: {apply: {to: attack-target, negated: true, until: battle-phase-ends}}}
  - {if: [{turn: opponent}, {exists: host}], continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, except: host}}}
  - {when: {battle-ends: host, other: {from: monsters}}, from: spells, turn: opponent, do: {destroy: victim}}
