name: Limiter Overload
effects:
  - from: graveyard
    when: {sent-to-graveyard: self}
    do: {special-summon: {from: [hand, deck, graveyard], name: Speed Warrior}}
