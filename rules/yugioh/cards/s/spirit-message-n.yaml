name: Spirit Message "N"
effects:
  - {from: anywhere, always: true, even-face-down: true, continuous: {cannot: activate-card}}
