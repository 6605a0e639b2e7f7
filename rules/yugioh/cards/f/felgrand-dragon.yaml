name: Felgrand Dragon
summoned-only: {while: {from: graveyard, past: {sent-to-graveyard: any, from: field, within: stay}}}
effects:
  - when: {summoned: self, how: special}
    target: {from: graveyard, kind: monster}
    do: {apply: {gain: {atk: {level: {of: target, from: graveyard}, times: 200}}}}
