name: Paladin of the Cursed Dragon
effects:
  - limit: turn
    target: {from: graveyard, side: opponent, race: Zombie, level: {max: 4}, past: {destroyed: any, cause: battle, within: stay}}
    do: {special-summon: {of: target, race: Zombie}}
