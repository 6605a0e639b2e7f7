name: Iron Chain Snake
effects:
  - {name: equip, target: {side: opponent, kind: monster, face: up}, do: {equip: {of: self, face: up}, to: target}}
  - {from: spells, if: {is: {equipped-by: self}}, continuous: {to: host, gain: {atk: -800, def: -800}}}
  - name: mill
    when: {sent-to-graveyard: self, from: spells, cause: rule}
    from: graveyard
    if: {exists: &beaten {from: graveyard, side: both, past: {destroyed: host, cause: battle, within: battle}}}
    do: {pick: {<<: *beaten, count: all}, as: slain, and: {mill: {level: slain}, player: {controller: slain}}}
