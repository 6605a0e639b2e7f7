name: Photon Generator Unit
effects:
  - cost: {tribute: {name: Cyber Dragon, count: 2}}
    do: {special-summon: {from: [hand, deck, graveyard], name: Cyber Laser Dragon}}
