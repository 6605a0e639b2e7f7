name: Windstorm of Etaqua
effects:
  - do: {change-position: {side: opponent, kind: monster, face: up, count: all}}
