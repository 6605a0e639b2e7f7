name: Reptilianne Vaskii
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {side: both, face: up, atk: 0, count: 2}}}
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
  - {use: unique, side: both}
