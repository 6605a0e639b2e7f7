name: The White Stone of Legend
nicknames: [white stone, wsol]
effects:
  - {when: {sent-to-graveyard: self}, from: graveyard, do: {to-hand: {from: deck, name: Blue-Eyes White Dragon}}}
