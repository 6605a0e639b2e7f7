name: Rite of Spirit
effects:
  - {target: {from: graveyard, kind: monster, archetype: Gravekeeper's}, do: {special-summon: target}}
  - {from: [hand, spells], always: true, continuous: {immune: {against: effects, by-card: {card: {name: Necrovalley}}}}}
