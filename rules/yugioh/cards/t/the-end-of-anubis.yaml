name: The End of Anubis
effects:
  - continuous: {silence: [{targets: {from: graveyard, side: both}}, {from: graveyard}]}
