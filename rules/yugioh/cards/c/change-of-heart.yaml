name: Change of Heart
effects:
  - {target: {side: opponent, kind: monster}, do: {take-control: target, until: end-phase}}
