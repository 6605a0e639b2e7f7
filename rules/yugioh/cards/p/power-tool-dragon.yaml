name: Power Tool Dragon
nicknames: [ptd, power tool]
synchro: true
effects:
  - limit: turn
    do:
      pick: {from: deck, subtype: equip, can-go-to: hand, count: 3}
      as: shown
      and: {to-hand: {of: shown, count: 1, random: true}}
  - continuous: {instead: {of: destruction, optional: true, do: {send: {attached-to: self, equipped: true}}}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: If searching is forbidden only after the activation, the card that is picked goes to the graveyard.
    revise:
      1:
        if: {compare: {count: {from: deck, subtype: equip, can-go-to: hand}}, min: 3}
        do:
          pick: {from: deck, subtype: equip, count: 3}
          as: shown
          and:
            to-hand: {of: shown, can-go-to: hand, count: 1, random: true}
            else: {send: {of: shown, count: 1, random: true}}
