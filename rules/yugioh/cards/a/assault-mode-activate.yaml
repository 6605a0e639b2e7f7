name: Assault Mode Activate
nicknames: ama
effects:
  - cost: {tribute: {subtype: synchro, hidden: true}}
    do:
      special-summon:
        from: deck
        any:
          - {name: Arcanite Magician/Assault Mode, where: {exists: {of: paid, hidden: true, name: Arcanite Magician}}}
          - {name: Colossal Fighter/Assault Mode, where: {exists: {of: paid, hidden: true, name: Colossal Fighter}}}
          - {name: Doomkaiser Dragon/Assault Mode, where: {exists: {of: paid, hidden: true, name: Doomkaiser Dragon}}}
          - {name: Hyper Psychic Blaster/Assault Mode, where: {exists: {of: paid, hidden: true, name: Hyper Psychic Blaster}}}
          - {name: Red Dragon Archfiend/Assault Mode, where: {exists: {of: paid, hidden: true, name: Red Dragon Archfiend}}}
          - {name: Stardust Dragon/Assault Mode, where: {exists: {of: paid, hidden: true, name: Stardust Dragon}}}
      position: attack
