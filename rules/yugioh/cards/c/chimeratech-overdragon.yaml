name: Chimeratech Overdragon
nicknames: overdragon
limits: no-special-summon
fusion: [{name: Cyber Dragon}, {race: Machine, count: {min: 1}}]
needs-history: how many materials it was made of
effects:
  - {when: {summoned: self, how: fusion}, do: {send: {side: you, except: self, count: all}}}
  - automatic: true
    when: {summoned: self, how: fusion}
    do:
      apply:
        note: {heads-to-attack: &heads {materials-used: self}}
        original: {atk: &size {number: *heads, times: 800}, def: *size}
  - {automatic: true, always: true, when: {attack-declared: self}, if: {attack: direct}, do: {apply: {note: attacked-directly, until: turn}}}
  - if: {is: {noted: heads-to-attack, not: {noted: attacked-directly}}}
    continuous: {attacks: {noted: heads-to-attack}, on: {kind: monster}}
