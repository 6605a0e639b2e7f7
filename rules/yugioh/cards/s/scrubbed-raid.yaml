name: Scrubbed Raid
effects:
  - name: activate
  - &scrub
    name: end
    during: battle
    limit: chain
    if: {not: {happened: {battle-phase-ends: any, within: phase}}}
    cost: {send: {side: you, except: self}}
    do: end-battle-phase
    on-request: true
  - {<<: *scrub, from: field, quick: true, on-request: false}
