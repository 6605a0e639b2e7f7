name: Enraged Battle Ox
effects:
  - continuous: {to: {side: you, race: [Beast, Beast-Warrior, Winged Beast]}, piercing: true}
