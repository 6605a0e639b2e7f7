name: Dark Catapulter
counter: Dark Catapulter
effects:
  - {name: load, when: {standby-phase: you}, if: {is: {position: defense}}, do: {add-counter: Dark Catapulter}}
  - name: fire
    if: {is: {counters: Dark Catapulter}}
    cost: {banish: {from: graveyard, count: {counters: Dark Catapulter}}}
    target: {kind: [spell, trap], count: {counters: Dark Catapulter}}
    do: [{destroy: target}, then, {remove-counter: Dark Catapulter, count: all, required: false}]
