name: Spirit Message "L"
effects:
  - {from: anywhere, always: true, even-face-down: true, continuous: {cannot: activate-card}}
