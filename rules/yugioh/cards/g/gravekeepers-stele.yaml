name: Gravekeeper's Stele
effects:
  - {target: {from: graveyard, kind: monster, archetype: Gravekeeper's, count: 2}, do: {to-hand: target}}
  - {from: [hand, spells], always: true, continuous: {immune: {against: effects, by-card: {card: {name: Necrovalley}}}}}
