name: Evolution Burst
effects:
  - if: {exists: {side: you, name: Cyber Dragon}}
    cost: {forgo: attack, with: {name: Cyber Dragon}}
    target: {side: opponent}
    do: {destroy: target}
