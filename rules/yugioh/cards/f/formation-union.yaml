name: Formation Union
effects:
  - one-of:
      - name: equip
        target: {side: you, kind: monster, subtype: union, face: up, where: {room: spells}}
        do:
          pick: {side: you, kind: monster, face: up, except: target, where: {exists: {of: target, could-equip: candidate}}}
          as: wearer
          and: {equip: {of: target, face: up}, to: wearer, as: joined, and: {apply: {to: joined, note: united}}}
      - name: unequip
        target: {side: you, from: spells, subtype: union, equipped: true, face: up, hidden: true}
        do: {special-summon: target, position: attack}
