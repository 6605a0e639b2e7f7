name: Tuner Capture
effects:
  - when: {summoned: opponent, how: synchro}
    target: {from: graveyard, side: opponent, subtype: tuner, material-for: subject}
    do: {special-summon: target}
