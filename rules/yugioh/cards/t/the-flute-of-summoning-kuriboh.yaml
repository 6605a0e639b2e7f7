name: The Flute of Summoning Kuriboh
effects:
  - do:
      choose:
        add: {to-hand: &kuriboh {from: deck, name: [Kuriboh, Winged Kuriboh]}}
        summon: {special-summon: *kuriboh}
