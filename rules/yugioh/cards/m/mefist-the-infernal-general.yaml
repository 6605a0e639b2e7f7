name: Mefist the Infernal General
effects:
  - continuous: {piercing: true}
  - {when: {deals-battle-damage: self}, do: {discard: {side: opponent, random: true}}}
