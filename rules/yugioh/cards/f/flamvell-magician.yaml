name: Flamvell Magician
effects:
  - {if: {exists: {side: you, kind: monster, archetype: Ally of Justice}}, continuous: {gain: {atk: 400}}}
