name: Timidity
effects:
  - do: {apply: {to: {from: spells, face: down}, immune: {against: destruction, cause: effect}, until: {end-of: end-phase, turn: opponent}}}
