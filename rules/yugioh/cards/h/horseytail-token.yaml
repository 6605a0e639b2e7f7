name: Horseytail Token
effects:
  - automatic: true
    always: true
    when: {destroyed: self, cause: battle}
    if: {exists: {of: opposing-battler, race: Plant}}
    do: {who: that-player, send: {from: hand}}
