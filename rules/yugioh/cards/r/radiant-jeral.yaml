name: Radiant Jeral
effects:
  - when: {sent-to-graveyard: self, cause: [effect, cost, rule, summon, substitute]}
    from: graveyard
    if: &sanctuary {exists: {name: The Sanctuary in the Sky}}
    do: {gain-life: 1000, if: *sanctuary}
