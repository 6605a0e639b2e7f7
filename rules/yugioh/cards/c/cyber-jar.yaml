name: Cyber Jar
effects:
  - when: {flipped: self}
    do:
      - destroy: {kind: monster, count: all}
      - then
      - who: both
        reveal: {top: 5}
        as: shown
        and:
          - {special-summon: {of: shown, level: {max: 4}, count: as-many}, position: [attack, set]}
          - send: {of: shown, level: {max: 4}, any: [{summonable: true}, {normal-summonable: true, where: {not: {may: special-summon}}}]}
          - to-hand: shown
