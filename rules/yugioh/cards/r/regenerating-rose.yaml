name: Regenerating Rose
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, optional: true, do: {summon-token: Regenerating Rose Token, count: 2}}
