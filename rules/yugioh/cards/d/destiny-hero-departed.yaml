name: Destiny HERO - Departed
effects:
  - {when: {standby-phase: you}, from: graveyard, do: {special-summon: self, position: attack, onto: opponent}}
  - continuous: {instead: {of: going-to-graveyard, cause: battle, goes: banished}}
  - {from: [hand, deck], continuous: {instead: {of: going-to-graveyard, cause: effect, goes: banished}}}
