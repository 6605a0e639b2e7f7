name: Spell Striker
effects:
  - {procedure: own, cost: {banish: {from: graveyard, kind: spell}}}
  - continuous: {direct-attack: true, instead: {of: damage, cause: battle}}
