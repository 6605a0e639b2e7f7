name: Command Knight
effects:
  - continuous: {to: {side: you, race: Warrior}, gain: {atk: 400}}
  - {if: {exists: {side: you, kind: monster, except: self}}, continuous: {cannot: be-attacked}}
