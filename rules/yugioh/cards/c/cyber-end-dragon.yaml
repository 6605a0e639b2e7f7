name: Cyber End Dragon
fusion: [{name: Cyber Dragon, count: 3}]
no-substitutes: true
effects:
  - continuous: {piercing: true}
