name: Patroid
effects:
  - {limit: turn, target: {side: opponent, face: down}, do: {look: {of: target, face: down}}}
