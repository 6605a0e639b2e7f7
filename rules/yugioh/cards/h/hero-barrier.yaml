name: Hero Barrier
effects:
  - turn: opponent
    do:
      if: {exists: {side: you, kind: monster, archetype: Elemental HERO}}
      do: {negate-attack: true, else: {later: {when: {attack-declared: opponent}, until: turn, do: negate-attack}}}
errata:
  - from: unknown
    erratum: It needs a face-up Elemental HERO to be activated too.
    revise: {1: {if: {exists: {side: you, kind: monster, archetype: Elemental HERO}}}}
