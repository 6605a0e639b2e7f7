name: Swing of Memories
effects:
  - target: {from: graveyard, kind: monster, subtype: normal}
    do: {special-summon: target, with: {note: on-loan}, as: revived, and: {later: {when: end-phase, do: {destroy: {of: revived, noted: on-loan}}}}}
