name: Destiny HERO - Departed
known-wrong:
  with: King Tiger Wanghu
  says: It makes an endless loop with King Tiger Wanghu here, though by the ruling it does not activate.
effects:
  - {when: {standby-phase: you}, from: graveyard, do: {special-summon: self, position: attack, onto: opponent}}
  - continuous: {instead: {of: going-to-graveyard, cause: battle, goes: banished}}
  - {from: [hand, deck], continuous: {instead: {of: going-to-graveyard, cause: effect, goes: banished}}}
