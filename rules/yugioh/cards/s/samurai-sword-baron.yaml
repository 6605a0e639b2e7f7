name: Samurai Sword Baron
effects:
  - {limit: turn, target: {side: opponent, position: defense}, do: {change-position: {of: target, position: defense}, to: attack}}
