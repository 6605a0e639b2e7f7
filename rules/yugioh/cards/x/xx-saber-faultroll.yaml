name: XX-Saber Faultroll
nicknames: faultroll
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, if: {compare: {count: {side: you, kind: monster, archetype: X-Saber}}, min: 2}}
  - {limit: turn, target: {from: graveyard, archetype: X-Saber, level: {max: 4}}, do: {special-summon: target}}
