name: Iron Chain Dragon
nicknames: iron chain
synchro: true
effects:
  - name: gain
    do:
      banish: {from: graveyard, kind: monster, archetype: Iron Chain, count: all}
      if: {is: {face: up}}
      required: true
      as: links
      and: {apply: {gain: {atk: {count: links, times: 200}}, until: turn}}
  - {name: mill, when: {deals-battle-damage: self}, do: {mill: 3, player: opponent}}
