name: Bicular
effects:
  - {when: {destroyed-by-battle: self}, from: graveyard, optional: true, do: {special-summon: {from: [hand, deck], name: Unicycular}}}
