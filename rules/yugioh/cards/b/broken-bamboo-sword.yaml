name: Broken Bamboo Sword
effects:
  - continuous: {to: host, gain: {atk: 0}}
