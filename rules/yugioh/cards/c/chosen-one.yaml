name: Chosen One
effects:
  - if: [{may: special-summon}, {room: monsters}]
    do:
      pick: {from: hand, kind: monster, summonable: true}
      as: hope
      and:
        pick: {from: hand, kind: [spell, trap], except: self, count: 2}
        required: true
        as: blanks
        and:
          - {pick: {of: [hope, blanks], count: 1, random: true}, as: chosen}
          - {special-summon: {of: chosen, kind: monster}}
          - send: {of: [hope, blanks], from: hand}
