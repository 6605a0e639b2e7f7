name: Banisher of the Radiance
nicknames: radiance
effects:
  - continuous: {to: {from: anywhere}, instead: {of: going-to-graveyard, goes: banished}}
