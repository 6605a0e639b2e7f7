name: KA-2 Des Scissors
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {damage: {level: victim, value: printed, times: 500}}}
