name: The Wicked Eraser
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 3, or-set: true, only: true}}}
  - continuous: {base: {atk: &theirs {count: {side: opponent}, times: 1000}, def: *theirs}}
  - {name: fall, do: {destroy: self}}
  - {name: erase, when: {sent-to-graveyard: self, how: destroyed}, from: graveyard, do: {destroy: {from: field, count: all}}}
