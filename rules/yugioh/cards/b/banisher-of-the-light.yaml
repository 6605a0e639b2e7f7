name: Banisher of the Light
effects:
  - continuous: {to: {from: anywhere}, instead: {of: going-to-graveyard, goes: banished}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it goes on banishing until it leaves the field.
    revise: {1: {outlasts: [after-battle-damage, resolve-effects]}}
