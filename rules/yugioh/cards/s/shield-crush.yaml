name: Shield Crush
effects:
  - {target: {kind: monster, position: defense}, do: {destroy: {of: target, position: defense}}}
errata:
  - from: unknown
    erratum: The position matters only when the target is picked.
    revise: {1: {do: {destroy: target}}}
