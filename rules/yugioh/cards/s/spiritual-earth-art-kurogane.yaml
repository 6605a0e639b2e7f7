name: Spiritual Earth Art - Kurogane
effects:
  - cost: {tribute: {attribute: EARTH}}
    target: {from: graveyard, attribute: EARTH, level: {max: 4}, except: paid}
    do: {special-summon: target}
