name: Shadow Tamer
effects:
  - when: {flipped: self}
    target: {side: opponent, kind: monster, race: Fiend}
    do: {take-control: {of: target, race: Fiend}, until: end-phase}
