name: Spirit Message "L"
effects:
  - {from: [hand, spells], always: true, continuous: {cannot: activate}}
