name: Falling Down
effects:
  - {if: {room: monsters}, target: {side: opponent, kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, control: you}
  - {automatic: true, if: {none: {side: you, archetype: Archfiend, face: up}}, do: {destroy: self}}
  - {when: {standby-phase: opponent}, from: spells, do: {damage: 800, player: you}}
