name: Hydrogeddon
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, optional: true, do: {special-summon: {from: deck, name: Hydrogeddon}}}
