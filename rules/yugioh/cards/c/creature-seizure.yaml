name: Creature Seizure
effects:
  - do:
      - {pick: {side: you, kind: monster, face: up, subtype: normal}, if: {exists: {side: opponent, kind: monster}}, required: true, as: yours}
      - {pick: {side: opponent, kind: monster, chooser: opponent}, if: {exists: yours}, required: true, as: theirs}
      - {swap-control: [yours, theirs], required: false}
