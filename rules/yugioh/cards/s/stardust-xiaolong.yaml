name: Stardust Xiaolong
effects:
  - when: {summoned: {name: Stardust Dragon}, how: synchro, player: you}
    from: graveyard
    optional: true
    do: {special-summon: self, position: attack}
  - continuous: {instead: {of: destruction, cause: battle, per-turn: 1}}
