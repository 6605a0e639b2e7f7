name: Patrician of Darkness
effects:
  - continuous: {to: {side: opponent, kind: monster}, attack-targets: {chooser: you}}
