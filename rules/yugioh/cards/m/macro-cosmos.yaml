name: Macro Cosmos
nicknames: macro
effects:
  - do: {special-summon: {from: [hand, deck], name: Helios - The Primordial Sun}, optional: true}
  - continuous: {to: {from: anywhere}, instead: {of: going-to-graveyard, goes: banished}}
