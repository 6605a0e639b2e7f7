name: Dramatic Rescue
effects:
  - answers:
      - {card-activation: true, targets: &amazoness {from: monsters, face: up, archetype: Amazoness}}
      - {kind: monster, targets: *amazoness}
    if: {exists: {from: hand, kind: monster, summonable: true}}
    do:
      to-hand: {<<: *amazoness, count: all, where: {compare: {links: {answered: true, targets: candidate}}, min: 1}}
      as: rescued
      and: {special-summon: {from: hand, kind: monster, except: rescued}}
