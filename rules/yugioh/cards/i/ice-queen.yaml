name: Ice Queen
limits: no-revival
effects:
  - when: {sent-to-graveyard: self, how: destroyed, from: field, was: face-up, player: you}
    from: graveyard
    if: &coven {compare: {count: {from: graveyard, race: Spellcaster}}, min: 3}
    optional: true
    target: {from: graveyard, kind: spell}
    do: {to-hand: target, if: *coven, required: true}
