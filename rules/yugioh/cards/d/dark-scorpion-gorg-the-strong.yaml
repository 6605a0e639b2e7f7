name: Dark Scorpion - Gorg the Strong
effects:
  - when: {deals-battle-damage: self}
    optional: true
    one-of:
      - {name: return, target: {side: opponent, kind: monster}, do: {to-deck: target, place: top}}
      - {name: mill, do: {mill: 1, player: opponent}}
