name: Hammer Shot
effects:
  - do: {destroy: {position: attack, highest: atk}}
