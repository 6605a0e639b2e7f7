name: Morphtronic Cameran
effects:
  - automatic: true
    when: {damage-calculation: self}
    if: {is: {position: attack}}
    do: {apply: {note: on-the-attack, into-graveyard: true, until: damage-step}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: {is: {noted: on-the-attack}}
    optional: true
    do: {special-summon: {from: [hand, graveyard], archetype: Morphtronic, level: {max: 4}, not: {name: Morphtronic Cameran}}}
  - {if: {is: {position: defense}}, continuous: {to: {kind: monster, archetype: Morphtronic}, immune: {against: targeting}}}
