name: Snatch Steal
effects:
  - {if: {room: monsters}, target: {side: opponent, kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, control: you}
  - {when: {standby-phase: opponent}, from: spells, do: {gain-life: 1000, player: opponent}}
