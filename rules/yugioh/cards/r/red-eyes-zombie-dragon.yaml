name: Red-Eyes Zombie Dragon
effects:
  - {from: hand, continuous: {tributes: {count: 1, each: {race: Zombie}}}}
  - when: {destroys-by-battle: self, to: graveyard}
    if: {happened: {destroyed: any, race: Zombie, cause: battle, player: opponent, within: battle}}
    optional: true
    do: {special-summon: {of: victim, race: Zombie}}
