name: Millennium Scorpion
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {apply: {gain: {atk: 500}}}}
