name: Gigaplant
nicknames: giga
gemini: true
effects:
  - limit: turn
    if: {is: {gemini-status: true}}
    do: {special-summon: {from: [hand, graveyard], race: [Insect, Plant]}}
