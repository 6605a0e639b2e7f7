name: Marshmallon Glasses
effects:
  - if: {exists: {side: you, kind: monster, name: Marshmallon}}
    continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, not: {name: Marshmallon}}}
