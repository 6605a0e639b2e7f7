name: Assault Mode Activate
effects:
  - cost: {tribute: {subtype: synchro}}
    do:
      special-summon:
        from: deck
        any:
          - {name: Arcanite Magician/Assault Mode, where: {exists: {of: paid, name: Arcanite Magician}}}
          - {name: Colossal Fighter/Assault Mode, where: {exists: {of: paid, name: Colossal Fighter}}}
          - {name: Doomkaiser Dragon/Assault Mode, where: {exists: {of: paid, name: Doomkaiser Dragon}}}
          - {name: Hyper Psychic Blaster/Assault Mode, where: {exists: {of: paid, name: Hyper Psychic Blaster}}}
          - {name: Red Dragon Archfiend/Assault Mode, where: {exists: {of: paid, name: Red Dragon Archfiend}}}
          - {name: Stardust Dragon/Assault Mode, where: {exists: {of: paid, name: Stardust Dragon}}}
      position: attack
