name: Phantom Cricket
effects:
  - {when: {flipped: self}, target: {kind: monster, face: down}, do: {to-deck: {of: target, face: down}, place: top}}
