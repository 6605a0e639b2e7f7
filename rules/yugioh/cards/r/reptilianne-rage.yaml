name: Reptilianne Rage
effects:
  - continuous: {to: host, becomes: {race: Reptile}, gain: {atk: 800}}
  - when: {sent-to-graveyard: self, how: destroyed}
    from: graveyard
    target: {side: opponent, kind: monster, face: up}
    do: {apply: {to: {of: target, face: up}, gain: {atk: -800}}}
