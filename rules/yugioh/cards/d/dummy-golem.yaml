name: Dummy Golem
effects:
  - when: {flipped: self}
    do:
      pick: {side: opponent, kind: monster, can-change-sides: true, chooser: opponent}
      if: {is: {from: monsters, doomed: false}}
      as: theirs
      and: {swap-control: [self, theirs]}
