name: Hero Signal
effects:
  - when: {destroyed-by-battle: any, player: you, to: graveyard}
    do: {special-summon: {from: [hand, deck], archetype: Elemental HERO, level: {max: 4}}}
