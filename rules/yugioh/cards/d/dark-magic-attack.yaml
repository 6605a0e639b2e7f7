name: Dark Magic Attack
effects:
  - {if: {exists: {side: you, name: Dark Magician}}, do: {destroy: {side: opponent, kind: [spell, trap], count: all}}}
