name: Transmigration Break
effects:
  - continuous: {to: {from: graveyard, side: both}, instead: {of: going-to-deck, goes: banished}}
  - continuous: {to: {from: graveyard, side: both, subtype: [fusion, synchro]}, instead: {of: going-to-hand, goes: banished}}
