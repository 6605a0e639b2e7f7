name: Ocean Dragon Lord - Neo-Daedalus
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Levia-Dragon - Daedalus}}}
  - cost: {send: {side: you, name: Umi, face: up}}
    do: {send: {from: [hand, field], side: both, except: self, count: all}}
