name: King of the Skull Servants
effects:
  - continuous: {original: {atk: {count: {from: graveyard, name: &servants [King of the Skull Servants, Skull Servant]}, times: 1000}}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    cost: {banish: {from: graveyard, name: *servants, except: self}}
    do: {special-summon: self}
