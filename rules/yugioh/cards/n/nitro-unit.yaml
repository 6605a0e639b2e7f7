name: Nitro Unit
effects:
  - {use: equip-spell, to: {side: opponent}}
  - when: {sent-to-graveyard: self, cause: rule}
    from: graveyard
    if: {exists: &beaten {from: graveyard, side: both, past: {destroyed: host, cause: battle, within: battle}}}
    do: {damage: {atk: *beaten}}
