name: Return of the Doomed
effects:
  - cost: {discard: {kind: monster}, to: graveyard}
    do: {later: {when: end-phase, do: {to-hand: {from: graveyard, kind: monster, past: {destroyed: any, cause: battle}}}}}
