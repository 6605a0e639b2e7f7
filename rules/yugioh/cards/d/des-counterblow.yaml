name: Des Counterblow
effects:
  - {from: field, when: {deals-battle-damage: any}, if: {attack: direct}, do: {destroy: subject}}
