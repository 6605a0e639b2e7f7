name: Synch Blast Wave
effects:
  - {if: {exists: {side: you, kind: monster, subtype: synchro}}, target: {side: opponent, kind: monster}, do: {destroy: target}}
