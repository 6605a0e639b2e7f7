name: Royal Knight
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {gain-life: {def: victim, value: printed}}}
