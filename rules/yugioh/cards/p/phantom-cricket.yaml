name: Phantom Cricket
effects:
  - {when: {flipped: self}, target: {kind: monster, face: down}, do: {to-deck: {of: target, face: down}, place: top}}
errata:
  - from: unknown
    erratum: The target need not stay face-down.
    revise: {1: {do: {to-deck: target, place: top}}}
