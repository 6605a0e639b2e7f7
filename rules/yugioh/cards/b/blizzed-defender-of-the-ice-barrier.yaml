name: Blizzed, Defender of the Ice Barrier
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, do: {draw: 1}}
