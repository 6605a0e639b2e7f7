name: '7'
effects:
  - name: jackpot
    when: {resolved: self, by-card: {card-activation: true}}
    from: spells
    if: &three {compare: {count: {side: you, name: '7', face: up}}, min: 3}
    do: {draw: 3, if: *three, then: {destroy: {name: '7', face: up, count: all}}}
  - {name: gain, when: {sent-to-graveyard: self, from: field}, from: graveyard, do: {gain-life: 700}}
