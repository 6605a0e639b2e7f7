name: Arsenal Summoner
effects:
  - when: {flipped: self}
    do:
      to-hand:
        from: deck
        archetype: Guardian
        not: {name: [Celtic Guardian, "Winged Dragon, Guardian of the Fortress #1", "Winged Dragon, Guardian of the Fortress #2", Guardian of the Labyrinth, The Reliable Guardian]}
