name: A Legendary Ocean
nicknames: alo
effects:
  - {from: anywhere, always: true, continuous: {becomes: {name: Umi}}}
  - continuous:
      - {to: {attribute: WATER}, gain: {atk: 200, def: 200}}
      - {to: {from: [hand, monsters], side: both, attribute: WATER}, gain: {level: -1}}
