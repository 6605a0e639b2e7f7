name: Silent Doom
effects:
  - {target: {from: graveyard, kind: monster, subtype: normal}, do: {special-summon: target, position: defense, with: {cannot: attack}}}
