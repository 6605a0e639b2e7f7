name: Shien's Spy
effects:
  - {target: {side: you, kind: monster, face: up}, do: {take-control: {of: target, face: up}, player: opponent, until: end-phase}}
errata:
  - until: 2010-08-31
    erratum: A target that is set in answer still changes sides.
    revise: {1: {do: {take-control: target, player: opponent, until: end-phase}}}
