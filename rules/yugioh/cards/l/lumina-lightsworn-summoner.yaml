name: Lumina, Lightsworn Summoner
nicknames: lumina
effects:
  - name: revive
    limit: turn
    cost: {discard: {count: 1}}
    target: {from: graveyard, archetype: Lightsworn, level: {max: 4}}
    do: {special-summon: target}
  - {name: mill, when: {end-phase: you}, do: {mill: 3, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 3}}}
