name: Cave Dragon
effects:
  - {from: hand, always: true, if: {exists: {side: you, kind: monster}}, continuous: {cannot: normal-summon}}
  - {if: {none: {side: you, race: Dragon, except: self}}, continuous: {cannot: declare-attack}}
