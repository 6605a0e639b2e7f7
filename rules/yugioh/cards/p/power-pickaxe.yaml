name: Power Pickaxe
remembers:
  digging: has banished a monster by its effect this turn
effects:
  - {target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - from: spells
    limit: turn
    target: {from: graveyard, side: opponent, kind: monster, level: &low {max: {level: host}}}
    do: {banish: {of: target, level: *low}, and: {apply: {note: digging, until: turn, lost-if-negated: true}}}
  - {if: {is: {noted: digging}}, continuous: {to: host, gain: {atk: 500}}}
