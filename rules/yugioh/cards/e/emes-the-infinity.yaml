name: Emes the Infinity
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {apply: {gain: {atk: 700}}}}
