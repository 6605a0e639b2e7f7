name: Goblin King
effects:
  - {if: {exists: {side: you, kind: monster, race: Fiend, except: self}}, continuous: {cannot: be-attacked}}
  - continuous: {base: {atk: &size {count: {kind: monster, race: Fiend, except: self}, times: 1000}, def: *size}}
