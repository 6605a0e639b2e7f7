name: Fossil Tusker
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: 400}}
