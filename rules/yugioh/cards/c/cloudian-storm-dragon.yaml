name: Cloudian - Storm Dragon
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, kind: monster, archetype: Cloudian}}}
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - {limit: turn, target: {kind: monster, face: up}, do: {add-counter: fog, on: target}}
