name: Cyber Valley
effects:
  - name: defend
    when: {attacked: self}
    optional: true
    cost: {banish: self}
    do: {draw: 1, then: end-battle-phase}
  - name: draw
    targets: {other: {side: you, kind: monster, face: up, except: self}, itself: self}
    do:
      banish: target
      if: [{exists: self}, {exists: {of: other, face: up}}]
      required: true
      then: {draw: 2, required: true}
  - name: recover
    target: {from: graveyard}
    do:
      banish: {from: hand}
      if: {exists: {of: self, can-go-to: banished}}
      required: true
      and: {banish: self, required: true, then: {to-deck: target, place: top}}
