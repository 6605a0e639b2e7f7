name: Ojama Trio
effects:
  - do:
      summon-token: Ojama Token
      count: 3
      onto: opponent
      position: defense
      with: {cannot: tribute-summon}
      as: tokens
      and: {later: {when: {destroyed: tokens}, repeat: true, do: {damage: {count: subject, times: 300}, player: that-player}}}
