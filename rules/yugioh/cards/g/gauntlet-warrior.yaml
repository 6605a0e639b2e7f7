name: Gauntlet Warrior
effects:
  - quick: true
    cost: {tribute: self}
    if: {exists: {side: you, race: Warrior, except: self}}
    do:
      for-each: {side: you, race: Warrior}
      do:
        - apply: {to: it, note: armed}
        - apply: {to: it, gain: {atk: 500, def: 500}, until: {no-longer: {exists: {of: it, noted: armed}}}}
        - later: {when: {battle-ends: it}, do: {apply: {to: it, note: {armed: 0}}}}
