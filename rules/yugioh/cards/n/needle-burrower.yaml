name: Needle Burrower
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: {level: victim, value: printed, times: 500}}}
