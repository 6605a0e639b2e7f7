name: Neo-Spacian Marine Dolphin
summoned-only: {by: {name: NEX}}
effects:
  - {from: anywhere, always: true, continuous: {also: {name: Neo-Spacian Aqua Dolphin}}}
  - limit: turn
    cost: {discard: {count: 1}}
    do:
      look: {from: hand}
      and:
        pick: {from: hand, side: opponent, kind: monster}
        as: prey
        and:
          destroy: {of: prey, atk: {min: 0}}
          if: {exists: {side: you, kind: monster, atk: {min: {atk: prey}}}}
          and: {damage: 500}
