name: D.D. Borderline
effects:
  - {if: {none: {from: graveyard, kind: spell}}, continuous: {player: both, cannot: battle}}
