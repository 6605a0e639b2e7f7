name: Book of Eclipse
nicknames: boe
effects:
  - do:
      - change-position: {kind: monster, face: up, count: all}
        to: set
      - later:
          when: end-phase
          until: turn
          do:
            change-position: {side: opponent, kind: monster, face: down, count: all}
            to: defense
            as: turned
            then: {draw: {count: turned}, player: opponent}
