name: Corruption Cell "A"
effects:
  - {target: {side: opponent, kind: monster, face: up}, do: {add-counter: A, on: {of: target, side: opponent}}}
