name: Spirit Message "A"
effects:
  - {from: [hand, spells], always: true, even-face-down: true, continuous: {cannot: activate}}
