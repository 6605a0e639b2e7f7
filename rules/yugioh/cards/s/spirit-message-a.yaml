name: Spirit Message "A"
effects:
  - {from: [hand, spells], always: true, continuous: {cannot: activate}}
