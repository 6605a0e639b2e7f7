name: Newdoria
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, target: {kind: monster}, do: {destroy: target}}
