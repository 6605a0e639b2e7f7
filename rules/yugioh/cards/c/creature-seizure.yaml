name: Creature Seizure
effects:
  - do:
      - {pick: {side: you, kind: monster, face: up, subtype: normal, can-change-sides: true}, if: {exists: {side: opponent, kind: monster, can-change-sides: true}}, required: true, as: yours}
      - {pick: {side: opponent, kind: monster, can-change-sides: true, chooser: opponent}, if: {exists: yours}, required: true, as: theirs}
      - {swap-control: [yours, theirs], required: false}
