name: Blast Asmodian
effects:
  - when: chain-resolved
    if: {compare: {links: {card-activation: true, witnessed: true, card: {except: subject}}}, min: 1}
    do: {damage: 500}
