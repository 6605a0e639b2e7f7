name: Catnipped Kitty
effects:
  - {if: {exists: {side: you, race: Beast, except: self}}, continuous: {cannot: be-attacked}}
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {apply: {to: {of: target, face: up}, fix: {def: 0}, until: turn}}}
