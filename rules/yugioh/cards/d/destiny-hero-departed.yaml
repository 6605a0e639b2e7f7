name: Destiny HERO - Departed
note: With King Tiger Wanghu it is ruled an endless loop. By the ruling it does not activate.
effects:
  - {when: {standby-phase: you}, from: graveyard, do: {special-summon: self, position: attack, onto: opponent}}
  - continuous: {instead: {of: going-to-graveyard, cause: battle, goes: banished}}
  - {from: [hand, deck], continuous: {instead: {of: going-to-graveyard, cause: effect, goes: banished}}}
