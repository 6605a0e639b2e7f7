name: Shien's Spy
effects:
  - {target: {side: you, kind: monster, face: up}, do: {take-control: target, player: opponent, until: end-phase}}
errata:
  - from: unknown
    erratum: A target that is set in answer stays where it is.
    revise: {1: {do: {take-control: {of: target, face: up}, player: opponent, until: end-phase}}}
