name: H - Heated Heart
nicknames: heated heart
effects:
  - {target: {side: you, kind: monster, face: up}, do: {apply: {to: {of: target, face: up}, gain: {atk: 500}, piercing: true, until: turn}}}
