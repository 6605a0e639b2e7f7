name: Return of the Six Samurai
effects:
  - target: {from: graveyard, kind: monster, archetype: Six Samurai}
    do: {special-summon: target, as: revived, and: {later: {when: end-phase, do: {destroy: {of: revived, face: up}}}}}
