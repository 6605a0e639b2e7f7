name: Dark Ruler Ha Des
nicknames: [ha des, hades]
limits: no-revival
effects:
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: {of: your-battler, race: Fiend}}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
