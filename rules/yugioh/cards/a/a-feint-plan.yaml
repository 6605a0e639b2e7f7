name: A Feint Plan
effects:
  - do: {apply: {player: both, to: {kind: monster, face: down, not: {battling: true}}, cannot: be-attacked, until: turn}}
