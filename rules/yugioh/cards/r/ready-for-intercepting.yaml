name: Ready for Intercepting
effects:
  - target: {race: [Warrior, Spellcaster]}
    do: {change-position: {of: target, face: up}, to: set}
