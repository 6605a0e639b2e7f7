name: Spirit Message "N"
effects:
  - {from: [hand, spells], always: true, even-face-down: true, continuous: {cannot: activate}}
