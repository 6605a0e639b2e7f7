name: Super-Nimble Mega Hamster
nicknames: hamster
effects:
  - when: {flipped: self}
    do: {special-summon: {from: deck, race: Beast, level: {max: 3}}, position: set, optional: true}
errata:
  - from: unknown
    erratum: Its flip effect is optional, and needs a monster to summon.
    effects:
      - whenever: {flipped: self}
        optional: true
        do: {special-summon: {from: deck, race: Beast, level: {max: 3}}, position: set}
