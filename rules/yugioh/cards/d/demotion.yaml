name: Demotion
effects:
  - continuous: {to: host, gain: {level: -2}}
