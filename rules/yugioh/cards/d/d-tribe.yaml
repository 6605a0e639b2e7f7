name: D. Tribe
effects:
  - if: {exists: {side: you, kind: monster, face: up}}
    do: {apply: {to: {side: you, kind: monster, face: up, count: all}, becomes: {race: Dragon}, until: end-phase}}
