name: Chain Thrasher
effects:
  - continuous: {attacks: {count: {from: graveyard, name: Chain Thrasher}, plus: 1}}
