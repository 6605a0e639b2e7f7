name: Tailor of the Fickle
effects:
  - targets:
      equipment: {equipped: true}
      wearer: {kind: monster, where: {exists: {of: equipment, could-equip: candidate}}}
    do: {equip: equipment, to: wearer}
