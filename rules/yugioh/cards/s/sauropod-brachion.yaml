name: Sauropod Brachion
effects:
  - {from: deck, always: true, continuous: {cannot: special-summon}}
  - {from: hand, always: true, continuous: {tributes: {count: 1, each: {race: Dinosaur}}}}
  - {name: set, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
  - {name: hide, when: {summoned: self, how: flip}, do: {change-position: {kind: monster, face: up, except: self, count: all}, to: set}}
  - if: {battling-as: attack-target}
    continuous: {player: opponent, instead: {of: damage, cause: battle, amount: {that-much: true, times: 2}}}
