name: Poisonous Snake Token
effects:
  - {automatic: true, always: true, when: {destroyed: self, cause: battle}, do: {who: that-player, damage: 500}}
