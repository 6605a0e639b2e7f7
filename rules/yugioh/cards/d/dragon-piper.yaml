name: Dragon Piper
effects:
  - when: {flipped: self}
    do:
      destroy: {name: Dragon Capture Jar, count: all}
      then: {change-position: {kind: monster, race: Dragon, count: all}, to: attack}
