name: Covering Fire
effects:
  - during: damage-step
    turn: opponent
    if: {attack: on-a-card}
    target: {side: you, kind: monster, face: up, except: attack-target}
    do: {apply: {to: {of: attack-target, face: up}, gain: {atk: {atk: target}}, until: damage-step}, if: {exists: {of: target, face: up}}}
