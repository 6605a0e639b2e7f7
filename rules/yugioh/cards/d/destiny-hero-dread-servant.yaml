name: Destiny HERO - Dread Servant
effects:
  - {name: counter, when: {summoned: self, how: normal}, do: {add-counter: clock, on: {name: Clock Tower Prison, count: all}}}
  - name: destroy
    when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    target: {side: you, kind: [spell, trap]}
    do: {destroy: target}
