name: Yado Karu
effects:
  - when: {changes-position: self, was: attack, to: defense}
    optional: true
    do: {to-deck: {from: hand, count: {min: 1}}, place: bottom}
