name: Junk Box
effects:
  - target: {from: graveyard, archetype: Morphtronic, level: {max: 4}}
    do: {special-summon: target, with: {note: on-loan}, as: revived, and: {later: {when: end-phase, do: {destroy: {of: revived, noted: on-loan}}}}}
