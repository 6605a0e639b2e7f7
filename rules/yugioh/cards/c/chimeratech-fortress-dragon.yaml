name: Chimeratech Fortress Dragon
nicknames: [chimeratech, chimeratech fortress, cfd]
fusion: [{name: Cyber Dragon}, {race: Machine, count: {min: 1}}]
effects:
  - {procedure: contact, from: extra, cost: {contact-materials: send}, with: {original: {atk: {count: paid, times: 1000}}}}
  - {from: anywhere, always: true, continuous: {cannot: be-fusion-material}}
