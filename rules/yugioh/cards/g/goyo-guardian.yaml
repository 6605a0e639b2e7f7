name: Goyo Guardian
nicknames: goyo
synchro: true
effects:
  - {when: {destroys-by-battle: self, to: graveyard}, optional: true, do: {special-summon: victim, position: defense}}
errata:
  - from: 2017-03-30
    erratum: Its tuner must be EARTH.
    synchro: {tuner: {attribute: EARTH}}
