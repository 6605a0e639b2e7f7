name: Transmigration Break
effects:
  - continuous: {to: {from: graveyard, side: both}, instead: {of: going-to-deck, goes: banished}}
