name: Telekinetic Charging Cell
effects:
  - {target: {race: Psychic}, do: {equip: self, to: {of: target, race: Psychic}}}
  - {automatic: true, from: field, if: {exists: {of: host, not: {race: Psychic}}}, do: {destroy: self}}
  - continuous: {to: host, instead: {of: paying-life, cause: cost}}
  - when: {sent-to-graveyard: self, from: field, cause: rule}
    from: graveyard
    optional: true
    if: {happened: {destroyed: host, within: phase}}
    cost: {pay-life: 1000}
    do: {to-hand: self}
