name: Fissure
effects:
  - do: {destroy: {side: opponent, kind: monster, lowest: atk}}
