name: Junk Barrage
effects:
  - {when: {destroys-by-battle: host, to: graveyard}, from: spells, do: {damage: {atk: {of: victim, from: graveyard}, half: true}}}
