name: Lesser Fiend
effects:
  - continuous: {to: opposing-battler, instead: {of: going-to-graveyard, cause: battle, goes: banished}}
