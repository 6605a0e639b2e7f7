name: Dekoichi the Battlechanted Locomotive
nicknames: dekoichi
effects:
  - when: {flipped: self}
    do:
      draw: 1
      then:
        draw: {count: &cars {side: you, name: Bokoichi the Freightening Car}}
        if: {exists: *cars}
