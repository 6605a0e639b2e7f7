name: Volcanic Rocket
effects:
  - {when: {summoned: self}, optional: true, do: {to-hand: {from: [deck, graveyard], archetype: Blaze Accelerator}}}
