name: Parasite Paracide
effects:
  - name: burrow
    when: {flipped: self}
    do: {to-deck: {of: self, doomed: false}, player: opponent}
  - name: hatch
    when: {drawn: self}
    from: hand
    if: {is: {not: {owned-by: you}}}
    do: {special-summon: self, position: defense, with: {note: hatched}, and: {damage: 1000, player: you}, else: {destroy: self}}
  - {if: {is: {noted: hatched}}, continuous: {to: {side: you, kind: monster, face: up}, becomes: {race: Insect}}}
