name: Dark Spider
effects:
  - {limit: turn, target: {side: you, race: Insect}, do: {apply: {to: {of: target, face: up}, gain: {level: 2}, until: turn}}}
