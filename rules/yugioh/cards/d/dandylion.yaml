name: Dandylion
nicknames: dandy
effects:
  - when: {sent-to-graveyard: self}
    from: graveyard
    do: {summon-token: Fluff Token, count: 2, position: defense, with: {cannot: tribute-summon, until: turn}}
