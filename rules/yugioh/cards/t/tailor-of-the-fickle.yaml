name: Tailor of the Fickle
effects:
  - target: {equipped: true}
    do:
      pick: {kind: monster, where: {exists: {of: target, could-equip: candidate}}}
      as: wearer
      and: {equip: target, to: wearer}
