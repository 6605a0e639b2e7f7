name: Mine Golem
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {damage: 500}}
