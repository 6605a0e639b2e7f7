name: Fishborg Blaster
nicknames: fishborg
effects:
  - from: graveyard
    if: {exists: {side: you, attribute: WATER, level: {max: 3}}}
    cost: {discard: {count: 1}}
    do: {special-summon: self}
  - {always: true, continuous: {synchro-only: {with: {attribute: WATER}}}}
