name: Level Tuning
effects:
  - do: {for-each: {side: you, kind: monster, level: {min: 2}}, do: {apply: {to: it, gain: {level: -1}, until: turn}}}
