name: Nature's Reflection
effects:
  - do: {apply: {player: you, instead: {of: damage, cause: effect, by: opponent, reflected: true}, until: turn}}
