name: Molten Zombie
effects:
  - {when: {summoned: self, how: special, from: graveyard}, do: {draw: 1}}
