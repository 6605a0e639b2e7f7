name: Magician's Valkyria
effects:
  - continuous: {player: opponent, cannot: be-attacked, to: {side: you, race: Spellcaster, except: self}}
