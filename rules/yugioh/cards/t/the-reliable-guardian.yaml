name: The Reliable Guardian
effects:
  - {target: {kind: monster, face: up}, do: {apply: {to: {of: target, face: up}, gain: {def: 700}, until: turn}}}
