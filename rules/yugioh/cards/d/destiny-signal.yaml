name: Destiny Signal
effects:
  - when: {destroyed-by-battle: you, to: graveyard}
    do: {special-summon: {from: [hand, deck], archetype: Destiny HERO, level: {max: 4}}}
