name: Rafflesia Seduction
effects:
  - {when: {flipped: self}, target: {side: opponent, kind: monster, face: up}, do: {take-control: {of: target, face: up}, until: end-phase}}
