name: D.D. Crazy Beast
effects:
  - continuous: {to: opposing-battler, instead: {of: going-to-graveyard, cause: battle, goes: banished}}
