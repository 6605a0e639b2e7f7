name: Dragonic Guard
counter: Dragonic
effects:
  - automatic: true
    when: [{summoned: {except: self}, how: normal}, {is-set: any, how: fighter}]
    do: {add-counter: Dragonic}
  - cost: {send: self}
    do: {special-summon: {from: deck, race: Dragon, level: {max: {counters: Dragonic, value: last}}}}
