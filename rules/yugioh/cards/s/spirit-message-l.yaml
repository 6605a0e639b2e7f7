name: Spirit Message "L"
effects:
  - {from: [hand, spells], always: true, even-face-down: true, continuous: {cannot: activate}}
