name: Possessed Dark Soul
effects:
  - cost: {tribute: self}
    do:
      take-control: {side: opponent, kind: monster, level: {max: 3}, count: as-many}
      and: {take-control: {side: opponent, kind: monster, level: {max: 3}, count: all}, if: {not: {room: monsters}}}
