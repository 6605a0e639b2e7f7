name: Spirit Message "A"
effects:
  - {from: anywhere, always: true, even-face-down: true, continuous: {cannot: activate-card}}
