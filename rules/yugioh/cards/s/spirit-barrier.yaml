name: Spirit Barrier
effects:
  - {if: {exists: {side: you, kind: monster}}, continuous: {player: you, instead: {of: damage, cause: battle}}}
