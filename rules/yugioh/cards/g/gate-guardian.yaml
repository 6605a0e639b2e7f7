name: Gate Guardian
limits: [no-normal-summon, own-way-first]
effects:
  - procedure: own
    cost: [{tribute: {name: Sanga of the Thunder}}, {tribute: {name: Kazejin}}, {tribute: {name: Suijin}}]
