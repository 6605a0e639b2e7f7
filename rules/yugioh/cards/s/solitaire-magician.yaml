name: Solitaire Magician
effects:
  - limit: turn
    targets:
      lady: {side: you, archetype: Fortune Lady, level: {min: 4}}
      doomed: {kind: monster, face: up, except: lady}
    do: {apply: {to: {of: lady, level: {min: 4}}, gain: {level: -3}}, and: {destroy: doomed}}
