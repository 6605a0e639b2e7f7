name: Reptilianne Vaskii
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {face: up, atk: 0, count: 2}}}
  - {procedure: own, cost: [{tribute: {face: up, atk: 0}}, {tribute: {side: opponent, face: up, atk: 0}}]}
  - {procedure: own, cost: {tribute: {side: opponent, face: up, atk: 0, count: 2}}}
  - {limit: turn, target: {side: opponent, kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
  - {use: unique, side: both}
