name: Horseytail Token
effects:
  - automatic: true
    always: true
    when: {destroyed: self, cause: battle, other: {race: Plant}}
    do: {who: that-player, send: {from: hand}}
