name: Acid Trap Hole
effects:
  - target: {kind: monster, face: down}
    do:
      change-position: {of: target, face: down}
      to: defense
      then:
        - {destroy: target, if: {exists: {of: target, def: {max: 2000}}}}
        - {change-position: {of: target, def: {min: 2001}}, to: set}
