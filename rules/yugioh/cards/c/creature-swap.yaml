name: Creature Swap
nicknames: c swap
effects:
  - do:
      - {pick: {side: you, kind: monster, can-change-sides: true}, if: {exists: {side: opponent, kind: monster, can-change-sides: true}}, required: true, as: yours}
      - {pick: {side: opponent, kind: monster, can-change-sides: true, chooser: opponent}, if: {exists: yours}, required: true, as: theirs}
      - swap-control: [yours, theirs]
        required: false
        and: {apply: {to: [yours, theirs], cannot: change-position, until: turn, even-face-down: true}}
