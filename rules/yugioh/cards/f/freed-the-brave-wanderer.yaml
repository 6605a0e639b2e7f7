name: Freed the Brave Wanderer
effects:
  - limit: turn
    cost: {banish: {from: graveyard, attribute: LIGHT, count: 2}}
    target: {kind: monster, atk: &stronger {min: {atk: self, plus: 1}}}
    do:
      - &duel {destroy: {of: target, atk: *stronger}, if: {is: {face: up}}}
      - {destroy: {of: target, atk: {min: 1701}}, if: {not: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: It must still be face-up when its effect resolves.
    revise: {1: {do: *duel}}
