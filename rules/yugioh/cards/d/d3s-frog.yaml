name: D.3.S. Frog
fusion: [{name: Des Frog, count: 3}]
no-substitutes: true
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, name: Treeborn Frog}, times: 500}}}
