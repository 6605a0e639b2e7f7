name: Dragon's Rage
effects:
  - continuous: {to: {side: you, race: Dragon}, piercing: true}
