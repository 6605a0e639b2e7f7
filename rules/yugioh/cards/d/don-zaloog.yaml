name: Don Zaloog
nicknames: zaloog
effects:
  - when: {deals-battle-damage: self}
    optional: true
    one-of:
      - {name: discard, do: {discard: {side: opponent, random: true}}}
      - {name: mill, do: {mill: 2, player: opponent}}
