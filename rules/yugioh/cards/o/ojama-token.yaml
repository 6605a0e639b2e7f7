name: Ojama Token
effects:
  - {always: true, continuous: {cannot: tribute-summon}}
  - {automatic: true, always: true, when: {destroyed: self}, do: {damage: 300, player: that-player}}
