name: Cyber Summon Blaster
effects:
  - {from: field, when: {summoned: {race: Machine, face: up}, how: special}, do: {damage: 300}}
