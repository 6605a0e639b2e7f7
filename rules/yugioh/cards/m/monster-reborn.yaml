name: Monster Reborn
nicknames: reborn
effects:
  - {target: {from: graveyard, side: both, kind: monster}, do: {special-summon: target}}
