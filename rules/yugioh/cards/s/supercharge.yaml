name: Supercharge
effects:
  - when: {attack-declared: opponent}
    if:
      - {exists: {side: you, kind: monster}}
      - {none: {side: you, kind: monster, not: {race: Machine, archetype: roid, face: up}}}
    do: {draw: 2}
