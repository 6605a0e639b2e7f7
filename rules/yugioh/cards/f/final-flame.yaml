name: Final Flame
effects:
  - do: {damage: 600}
