name: Grave Squirmer
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, target: {from: field}, do: {destroy: target}}
