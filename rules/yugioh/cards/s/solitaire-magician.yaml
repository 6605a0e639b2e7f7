name: Solitaire Magician
effects:
  - limit: turn
    targets:
      lady: {side: you, archetype: Fortune Lady, level: {min: 4}}
      doomed: {kind: monster, face: up, except: lady}
    do: {apply: {to: {of: lady, level: {min: 4}}, gain: {level: -3}}, and: {destroy: doomed}}
errata:
  - from: unknown
    erratum: The other target must still be face-up.
    revise: {1: {do: {apply: {to: {of: lady, level: {min: 4}}, gain: {level: -3}}, and: {destroy: {of: doomed, face: up}}}}}
