name: Garoth, Lightsworn Warrior
nicknames: garoth
effects:
  - when:
      sent-to-graveyard: any
      from: deck
      cause: effect
      by: you
      by-card: {kind: monster, from: monsters, card: {archetype: Lightsworn, not: {same: {name: self}}}}
    do:
      mill: 2
      if: {is: {face: up, yours: true}}
      as: milled
      and: {draw: {count: {of: milled, from: graveyard, kind: monster, archetype: Lightsworn}}}
errata:
  - from: unknown
    erratum: Its draw comes after its mill, so a milled card's "when" misses the timing.
    revise:
      1:
        do:
          mill: 2
          if: {is: {face: up, yours: true}}
          as: milled
          then:
            draw: &lightsworns {count: {of: milled, from: graveyard, kind: monster, archetype: Lightsworn}}
            if: {compare: *lightsworns, min: 1}
