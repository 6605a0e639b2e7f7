name: Horseytail
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    do:
      summon-token: Horseytail Token
      onto: opponent
      position: defense
      as: token
      and: {later: {when: {destroyed: token, cause: battle, other: {race: Plant}}, do: {who: that-player, send: {from: hand}}}}
