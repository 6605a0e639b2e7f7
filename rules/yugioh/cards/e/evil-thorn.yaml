name: Evil Thorn
effects:
  - cost: {tribute: self}
    do:
      damage: 300
      and:
        special-summon: {from: deck, name: Evil Thorn, count: {max: 2}}
        optional: true
        position: attack
        with: {cannot: activate}
