name: Spirit Message "I"
effects:
  - {from: anywhere, always: true, continuous: {cannot: [activate-card, set-card]}}
