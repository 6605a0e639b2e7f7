name: Absorbing Kid from the Sky
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {gain-life: {level: victim, value: printed, times: 300}}}
