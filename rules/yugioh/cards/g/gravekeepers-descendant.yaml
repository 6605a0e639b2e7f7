name: Gravekeeper's Descendant
nicknames: [descendant, gk descendant]
effects:
  - cost: {tribute: {archetype: Gravekeeper's, face: up, except: self}}
    target: {side: opponent}
    do: {destroy: {of: target, side: opponent}}
errata:
  - from: unknown
    erratum: It destroys its target even if that has changed sides.
    revise: {1: {do: {destroy: target}}}
