name: Archfiend Zombie-Skull
synchro: {tuner: {name: Plaguespreader Zombie}, others: {race: Zombie}, min: 2}
effects:
  - continuous: {to: {side: you, kind: monster, race: Zombie}, immune: {against: destruction, cause: effect}}
