name: "Morphing Jar #2"
effects:
  - when: {flipped: self}
    do:
      to-deck: {kind: monster, doomed: false, count: all}
      as: returned
      then:
        who: both
        reveal: {top: {count: {of: returned, from: deck, side: you, kind: monster}}, until: {kind: monster}}
        as: shown
        and:
          - {special-summon: {of: shown, level: {max: 4}, count: as-many}, position: set}
          - send: shown
