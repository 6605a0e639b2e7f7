name: Dragonic Knight
effects:
  - answers: {by: opponent, kind: monster, targets: {side: you}, would: {destroy: {side: you}}}
    from: hand
    cost: {send: {side: you, count: all, where: {compare: {links: {answered: true, targets: candidate}}, min: 1}}}
    do: {special-summon: self}
