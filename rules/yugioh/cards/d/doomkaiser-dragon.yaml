name: Doomkaiser Dragon
nicknames: [doomkaiser, doom kaiser]
synchro: {tuner: {name: Plaguespreader Zombie}, others: {race: Zombie}}
effects:
  - when: {summoned: self, how: special}
    optional: true
    target: {from: graveyard, side: opponent, race: Zombie}
    do: {special-summon: {of: target, race: Zombie}, position: attack, as: revived, and: {bind: revived, if: {is: {face: up}}}}
  - {automatic: true, always: true, when: {leaves-field: self}, do: {destroy: host}}
