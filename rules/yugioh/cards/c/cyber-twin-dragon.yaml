name: Cyber Twin Dragon
fusion: [{name: Cyber Dragon, count: 2}]
no-substitutes: true
effects:
  - continuous: {attacks: 2}
