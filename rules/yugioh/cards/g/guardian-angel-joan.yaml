name: Guardian Angel Joan
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, do: {gain-life: {atk: victim, value: printed}}}
