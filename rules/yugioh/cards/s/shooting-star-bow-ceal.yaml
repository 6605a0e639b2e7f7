name: Shooting Star Bow - Ceal
effects:
  - continuous: {to: host, gain: {atk: -1000}, direct-attack: true}
