name: Creature Swap
nicknames: c swap
effects:
  - do:
      - {pick: {side: you, kind: monster}, if: {exists: {side: opponent, kind: monster}}, required: true, as: yours}
      - {pick: {side: opponent, kind: monster, chooser: opponent}, if: {exists: yours}, required: true, as: theirs}
      - swap-control: [yours, theirs]
        required: false
        and: {apply: {to: [yours, theirs], cannot: change-position, until: turn, even-face-down: true}}
