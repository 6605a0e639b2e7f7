name: Level Warrior
effects:
  - automatic: true
    always: true
    when: {summoned: self, how: normal}
    if: {none: {kind: monster, except: self}}
    do: {apply: {to: [self], fix: {level: 2}}, optional: true}
  - {procedure: own, if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]}
  - {automatic: true, always: true, when: {summoned: self, how: own}, do: {apply: {to: subject, fix: {level: 4}}}}
  - from: hand
    if: [{none: {kind: monster}}, {is: {level: {min: 5}}}]
    continuous: {tributes: {count: 0, with: {fix: {level: 2}}}}
