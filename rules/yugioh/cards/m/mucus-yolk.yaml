name: Mucus Yolk
effects:
  - continuous: {direct-attack: true}
  - {automatic: true, when: {deals-battle-damage: self}, do: {apply: {note: fed, until: {end-of: standby-phase, turn: you}}}}
  - {when: {standby-phase: you}, if: {is: {noted: fed}}, do: {apply: {gain: {atk: 1000}}}}
