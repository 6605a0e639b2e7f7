name: Evil HERO Wild Cyclone
fusion: [{name: Elemental HERO Avian}, {name: Elemental HERO Wildheart}]
summoned-only: {how: fusion, by: {name: [Dark Fusion, Dark Calling]}}
effects:
  - {if: {battling-as: attacker}, continuous: {player: opponent, to: {from: anywhere, side: both, kind: [spell, trap]}, cannot: activate-card}}
  - {when: {deals-battle-damage: self}, do: {destroy: {side: opponent, from: spells, face: down, count: all}}}
