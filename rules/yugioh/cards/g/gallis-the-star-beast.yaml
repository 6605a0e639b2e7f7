name: Gallis the Star Beast
nicknames: gallis
effects:
  - from: hand
    if: [{is: {summonable: true}}, {room: monsters}]
    cost: {reveal: self}
    do:
      mill: 1
      as: milled
      then:
        if: {exists: {of: milled, kind: monster}}
        do: [{damage: {level: milled, times: 200}}, {special-summon: self}]
        else: {destroy: self, if: {none: {of: milled, kind: monster}}}
