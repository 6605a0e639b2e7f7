name: Dimension Distortion
effects:
  - {if: {none: {from: graveyard}}, target: {from: banished, side: both, kind: monster}, do: {special-summon: target}}
errata:
  - from: unknown
    erratum: It reaches only its controller's banished monsters.
    revise: {1: {target: {from: banished, kind: monster}}}
