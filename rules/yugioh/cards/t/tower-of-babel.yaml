name: Tower of Babel
counter: spell
effects:
  - use: after-each
    card: {kind: spell}
    from: field
    do:
      add-counter: spell
      and:
        - {apply: {note: yours}, if: [{compare: {counters: spell}, equals: 4}, {exists: {of: subject, yours: true}}]}
        - {apply: {note: theirs}, if: [{compare: {counters: spell}, equals: 4}, {exists: {of: subject, yours: false}}]}
  - from: field
    when: {counter-added: self}
    limit: chain
    if: {compare: {counters: spell}, min: 4}
    do:
      - {destroy: self, if: {is: {noted: yours}}, and: {damage: 3000, player: you}}
      - {destroy: self, if: {is: {noted: theirs}}, and: {damage: 3000}}
      - {destroy: self}
