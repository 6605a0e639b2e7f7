name: Solar Flare Dragon
effects:
  - {if: {exists: {side: you, race: Pyro, except: self}}, continuous: {cannot: be-attacked}}
  - {when: {end-phase: you}, do: {damage: 500}}
