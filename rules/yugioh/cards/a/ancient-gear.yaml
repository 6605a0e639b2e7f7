name: Ancient Gear
effects:
  - {procedure: own, if: {exists: {side: you, name: Ancient Gear}}, position: attack}
