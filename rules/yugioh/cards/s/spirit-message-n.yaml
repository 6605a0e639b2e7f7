name: Spirit Message "N"
effects:
  - {from: [hand, spells], always: true, continuous: {cannot: activate}}
