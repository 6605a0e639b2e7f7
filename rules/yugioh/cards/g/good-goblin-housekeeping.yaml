name: Good Goblin Housekeeping
effects:
  - do:
      draw: {count: {from: graveyard, name: Good Goblin Housekeeping}, plus: 1}
      then: {to-deck: {from: hand}, place: bottom}
