name: Omega Goggles
remembers:
  peeked: has used its effect to look at a card this turn
effects:
  - {target: {side: you, kind: monster, face: up}, do: {equip: self, to: target}}
  - from: spells
    limit: turn
    if: {none: {of: host, past: attack-declared}}
    pledge: {apply: {note: peeked, until: turn}}
    do: {look: {from: hand, side: opponent, random: true, count: 1}}
  - {if: {is: {noted: peeked}}, continuous: {to: host, cannot: attack}}
