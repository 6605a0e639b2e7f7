name: Level Down!?
effects:
  - target: {kind: monster, archetype: LV}
    do:
      pick:
        from: graveyard
        side: {owner: target}
        archetype: LV
        level: {max: {level: target, value: printed, minus: 1}}
        any:
          - {archetype: Allure Queen, where: {exists: {of: target, archetype: Allure Queen}}}
          - {archetype: Armed Dragon, where: {exists: {of: target, archetype: Armed Dragon}}}
          - {archetype: &horus Horus the Black Flame Dragon, where: {exists: {of: target, archetype: *horus}}}
          - {archetype: Silent Magician, where: {exists: {of: target, archetype: Silent Magician}}}
          - {archetype: Silent Swordsman, where: {exists: {of: target, archetype: Silent Swordsman}}}
          - {archetype: Winged Kuriboh, where: {exists: {of: target, archetype: Winged Kuriboh}}}
          - {name: &lucius [Dark Lucius LV4, Dark Lucius LV6, Dark Lucius LV8], where: {exists: {of: target, name: *lucius}}}
          - {name: Dark Mimic LV1, where: {exists: {of: target, name: Dark Mimic LV3}}}
          - name: &swordsmen [Mystic Swordsman LV2, Mystic Swordsman LV4, Mystic Swordsman LV6]
            where: {exists: {of: target, name: *swordsmen}}
          - name: &insects [Ultimate Insect LV1, Ultimate Insect LV3, Ultimate Insect LV5, Ultimate Insect LV7]
            where: {exists: {of: target, name: *insects}}
      as: lower
      required: true
      and: {to-deck: {of: target, face: up}, and: {special-summon: lower, onto: {owner: lower}, ignoring: conditions}}
