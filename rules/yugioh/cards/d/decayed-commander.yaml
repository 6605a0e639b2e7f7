name: Decayed Commander
effects:
  - {name: summon, when: {summoned: self, how: normal}, optional: true, do: {special-summon: {from: hand, name: Zombie Tiger}}}
  - {name: discard, when: {deals-battle-damage: self}, if: {attack: direct}, do: {discard: {side: opponent, random: true}}}
