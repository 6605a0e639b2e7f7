name: Ambulance Rescueroid
limits: no-special-summon
fusion: [{name: Rescueroid}, {name: Ambulanceroid}]
effects:
  - {when: {destroyed-by-battle: you, to: graveyard}, optional: true, limit: turn, do: {special-summon: subject, position: defense}}
