name: Dragon Manipulator
effects:
  - {when: {flipped: self}, target: {side: opponent, kind: monster, race: Dragon}, do: {take-control: {of: target, race: Dragon}, until: end-phase}}
