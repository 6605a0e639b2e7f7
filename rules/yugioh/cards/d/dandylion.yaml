name: Dandylion
nicknames: dandy
effects:
  - when: {sent-to-graveyard: self}
    from: graveyard
    do: {special-summon: Fluff Token, tokens: 2, position: defense, with: {cannot: tribute-summon, until: turn}}
