name: White Magical Hat
effects:
  - {when: {deals-battle-damage: self}, do: {discard: {side: opponent, random: true}}}
