name: Necroface
effects:
  - name: gather
    when: {summoned: self, how: normal}
    do:
      to-deck: {from: banished, side: both, count: all}
      as: gathered
      and: {apply: {gain: {atk: {count: {of: gathered, from: deck}, times: 100}}}}
  - name: banish
    when: {banished: self}
    from: banished
    do: {who: both, banish: {top: {count: {from: deck}, at-most: 5}}}
