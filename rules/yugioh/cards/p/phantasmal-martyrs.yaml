name: Phantasmal Martyrs
effects:
  - if:
      - {compare: {count: {from: hand, except: self}}, min: 2}
      - exists: {side: you, name: ["Uria, Lord of Searing Flames", "Hamon, Lord of Striking Thunder"]}
    cost: {send: {from: hand, except: self, count: all}}
    do: {summon-token: Phantasmal Martyr Token, count: 3, position: attack}
