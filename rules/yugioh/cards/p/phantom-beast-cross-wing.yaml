name: Phantom Beast Cross-Wing
effects:
  - {from: graveyard, continuous: {to: {kind: monster, archetype: Phantom Beast}, gain: {atk: 300}}}
