name: Simorgh, Bird of Ancestry
effects:
  - continuous: {to: {from: hand, side: both, attribute: WIND, level: {min: 5}}, tributes: {count: one-fewer}}
  - when: {summoned: self, how: tribute}
    if: {none: {of: materials, not: {past: {tributed: any, attribute: WIND}}}}
    target: {side: opponent, count: {max: 2}}
    do: {to-hand: target}
  - {from: hand, continuous: {also: {subtype: normal}}}
