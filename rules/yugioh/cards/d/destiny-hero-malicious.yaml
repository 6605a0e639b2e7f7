name: Destiny HERO - Malicious
nicknames: [mali, malicious]
effects:
  - from: graveyard
    cost: {banish: self}
    do: {special-summon: {from: deck, name: Destiny HERO - Malicious}, surplus: destroyed}
errata:
  - from: unknown
    erratum: With no free zone on resolution, nothing happens.
    revise: {1: {do: {special-summon: {from: deck, name: Destiny HERO - Malicious}}}}
