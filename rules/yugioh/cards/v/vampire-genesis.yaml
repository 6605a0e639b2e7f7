name: Vampire Genesis
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {banish: {side: you, kind: monster, name: Vampire Lord}}}
  - limit: turn
    cost: {discard: {race: Zombie}, to: graveyard}
    target: {from: graveyard, race: Zombie, level: {max: {level: paid, minus: 1}}}
    do: {special-summon: target}
