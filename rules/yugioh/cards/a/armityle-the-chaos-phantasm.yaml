name: Armityle the Chaos Phantasm
fusion: [{name: "Uria, Lord of Searing Flames"}, {name: "Hamon, Lord of Striking Thunder"}, {name: "Raviel, Lord of Phantasms"}]
summoned-only: {how: contact, first: true}
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: banish}}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {if: {turn: you}, continuous: {gain: {atk: 10000}}}
