name: Dark Necrofear
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, race: Fiend, count: 3}}}
  - when: end-phase
    from: graveyard
    if: {is: {past: [{destroyed: you, from: monsters, cause: battle}, {destroyed: you, from: monsters, by: opponent}]}}
    target: {side: opponent, kind: monster, face: up}
    do: {equip: self, to: target, if: [{exists: {of: target, face: up}}, {room: spells}]}
  - {from: spells, if: {is: {equipped-by: self}}, continuous: {to: host, control: you}}
