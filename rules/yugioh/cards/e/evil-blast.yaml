name: Evil Blast
effects:
  - when: {summoned: {yours: false, face: up}, how: special}
    if: {not: {during: damage-step}}
    target: {of: subject, yours: false, face: up, count: 1}
    do: {equip: self, to: target}
  - continuous: {to: host, gain: {atk: 500}}
  - {from: spells, when: {standby-phase: opponent}, if: {exists: host}, do: {damage: 500}}
