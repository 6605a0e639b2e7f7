name: The Second Sarcophagus
effects:
  - {from: anywhere, always: true, continuous: {cannot: [activate-card, set-card]}}
