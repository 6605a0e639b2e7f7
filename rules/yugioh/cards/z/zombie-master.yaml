name: Zombie Master
effects:
  - limit: turn
    cost: {send: {from: hand, kind: monster}}
    target: {from: graveyard, side: both, race: Zombie, level: {max: 4}}
    do: {special-summon: {of: target, race: Zombie}, if: {is: {face: up}}, required: true}
