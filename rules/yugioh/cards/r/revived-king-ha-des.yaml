name: Revived King Ha Des
nicknames: [revived king, revived ha des]
synchro: {tuner: {name: Plaguespreader Zombie}, others: {race: Zombie}}
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: {of: your-battler, race: Zombie}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
