name: Oxygeddon
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: {happened: {battled: any, race: Pyro, within: battle}}
    do: {damage: 800, player: both}
