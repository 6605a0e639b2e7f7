name: Cloudian - Nimbusman
effects:
  - continuous: {immune: {against: destruction, cause: battle}}
  - {automatic: true, if: {is: {position: defense}}, do: {destroy: self}}
  - from: hand
    if: {is: {level: {min: 5}}}
    continuous:
      - tributes: {count: 2, each: &water {attribute: WATER}}
      - tributes: {count: 3, each: *water}
      - tributes: {count: 4, each: *water}
      - tributes: {count: 5, each: *water}
  - when: {summoned: self, how: tribute}
    do: {add-counter: fog, count: {count: {of: materials, past: {tributed: any, attribute: WATER}}}}
  - continuous: {gain: {atk: {counters: fog, on: {from: field}, times: 500}}}
