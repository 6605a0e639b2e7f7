name: Raregold Armor
effects:
  - if: {exists: {of: host, side: you}}
    continuous:
      player: opponent
      cannot: be-attacked
      to: {side: you, kind: monster, except: host}
