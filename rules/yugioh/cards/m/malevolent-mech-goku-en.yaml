name: Malevolent Mech - Goku En
remembers:
  unpaid: was summoned with no tribute by its own effect
effects:
  - {from: hand, continuous: {tributes: {count: 0, with: {note: unpaid}}}}
  - when: end-phase
    if: [{is: {noted: unpaid}}, &alone {none: {race: Zombie, except: self}}]
    do: {send: {of: self, face: up}, if: *alone, as: fallen, then: {damage: {atk: {of: fallen, from: graveyard}}, player: you}}
