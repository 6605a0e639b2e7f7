name: Dark Scorpion - Meanae the Thorn
effects:
  - when: {deals-battle-damage: self}
    optional: true
    one-of:
      - {name: deck, do: {to-hand: {from: deck, archetype: Dark Scorpion}}}
      - {name: graveyard, target: {from: graveyard, archetype: Dark Scorpion}, do: {to-hand: target}}
