name: Dimensional Fissure
nicknames: [d fissure, d-fissure, d.fissure, dfissure, d-fiss]
effects:
  - continuous: {to: {from: anywhere, kind: monster}, instead: {of: going-to-graveyard, goes: banished}}
