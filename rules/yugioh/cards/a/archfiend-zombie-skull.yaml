name: Archfiend Zombie-Skull
note: It wrongly saves a second copy of a Zombie of which only one may be face-up.
synchro: {tuner: {name: Plaguespreader Zombie}, others: {race: Zombie}, min: 2}
effects:
  - continuous: {to: {side: you, kind: monster, race: Zombie}, immune: {against: destruction, cause: effect}}
