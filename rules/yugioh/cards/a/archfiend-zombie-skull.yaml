name: Archfiend Zombie-Skull
known-wrong: It saves a second copy of a Zombie of which only one may be face-up here, though by its ruling that copy is destroyed.
synchro: {tuner: {name: Plaguespreader Zombie}, others: {race: Zombie}, min: 2}
effects:
  - continuous: {to: {side: you, kind: monster, race: Zombie}, immune: {against: destruction, cause: effect}}
