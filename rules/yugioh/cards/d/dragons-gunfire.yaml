name: Dragon's Gunfire
effects:
  - if: {exists: {side: you, race: Dragon}}
    one-of:
      - {name: damage, do: {damage: 800}}
      - {name: destroy, target: {kind: monster, def: {max: 800}}, do: {destroy: {of: target, def: {max: 800}}}}
