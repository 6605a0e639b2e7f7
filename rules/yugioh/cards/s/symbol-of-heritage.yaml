name: Symbol of Heritage
effects:
  - target: {from: graveyard, kind: monster, where: {compare: {count: {from: graveyard, same: {name: candidate}}}, min: 3}}
    do: {special-summon: target, as: revived, and: {equip: self, to: revived}}
  - {automatic: true, from: field, when: {destroyed: self}, do: {destroy: host}}
