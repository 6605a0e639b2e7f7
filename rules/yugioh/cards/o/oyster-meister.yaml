name: Oyster Meister
effects:
  - when: {sent-to-graveyard: self, from: field, cause: [effect, cost, rule, summon, substitute]}
    from: graveyard
    do: {summon-token: Oyster Token}
