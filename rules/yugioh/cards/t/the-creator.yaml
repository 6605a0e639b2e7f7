name: The Creator
limits: no-revival
effects:
  - limit: turn
    target: {from: graveyard, kind: monster, summonable: true}
    do: {send: {from: hand}, if: {exists: target}, required: true, and: &raise {special-summon: target, required: true}}
errata:
  - from: unknown
    erratum: The card is sent from the hand even if the target has gone.
    revise: {1: {do: {send: {from: hand}, and: *raise}}}
