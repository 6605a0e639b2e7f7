name: Pikeru's Circle of Enchantment
effects:
  - do: {apply: {player: you, instead: {of: damage, cause: effect}, until: turn}}
