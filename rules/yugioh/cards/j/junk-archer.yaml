name: Junk Archer
synchro: {tuner: {name: Junk Synchron}}
effects:
  - limit: turn
    target: {side: opponent, kind: monster}
    do: {banish: target, as: away, and: {later: {when: end-phase, do: {bring-back: away}}}}
