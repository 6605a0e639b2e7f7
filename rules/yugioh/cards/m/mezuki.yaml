name: Mezuki
effects:
  - from: graveyard
    cost: {banish: self}
    target: {from: graveyard, race: Zombie}
    do: {special-summon: {of: target, race: Zombie}}
