name: Hydra Viper
effects:
  - continuous: {attack-cost: {tribute: {race: Aqua, except: self}}, attacks: 3}
