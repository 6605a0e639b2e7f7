name: Tongue Twister
effects:
  - when: {sent-to-graveyard: self, from: field, came: tribute}
    from: graveyard
    do: {draw: 2, then: {banish: self}}
