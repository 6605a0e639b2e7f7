name: Call of the Reaper
effects:
  - when: {summoned: {owned-by: you}, how: special, from: graveyard}
    if: {not: {during: damage-step}}
    target: {from: graveyard, name: [Supay, Fire Ant Ascator]}
    do: {special-summon: target}
