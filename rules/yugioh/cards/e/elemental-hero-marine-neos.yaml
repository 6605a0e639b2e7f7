name: Elemental HERO Marine Neos
fusion: [{name: Elemental HERO Neos}, {name: Neo-Spacian Marine Dolphin}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
  - {limit: turn, do: {destroy: {from: hand, side: opponent, random: true}}}
