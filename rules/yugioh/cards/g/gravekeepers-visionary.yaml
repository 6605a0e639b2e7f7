name: Gravekeeper's Visionary
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 1, each: {archetype: Gravekeeper's}}}}
  - continuous:
      gain: {atk: {count: {from: graveyard, kind: monster, archetype: Gravekeeper's}, times: 200}}
      instead: {of: destruction, optional: true, do: {discard: {kind: monster, archetype: Gravekeeper's}}}
