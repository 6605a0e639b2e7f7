name: Cyclone Boomerang
known-wrong:
  with: Barrel Behind the Door
  says: Barrel Behind the Door cannot answer it here, as that card's rulings have it, though its own ruling allows that.
effects:
  - {use: equip-spell, to: {name: Elemental HERO Wildheart}}
  - continuous: {to: host, gain: {atk: 500}}
  - automatic: true
    always: true
    when: {destroyed: host, cause: effect, to: graveyard}
    do: {apply: {note: left-behind, into-graveyard: true}}
  - when: {sent-to-graveyard: self, cause: rule}
    from: graveyard
    if: {is: {noted: left-behind}}
    do: {destroy: {kind: [spell, trap], count: all}, as: lost, then: {damage: {count: lost, times: 100}}}
