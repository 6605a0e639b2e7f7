name: Grave Ohja
effects:
  - {if: {exists: {side: you, from: monsters, face: down}}, continuous: {cannot: be-attacked}}
  - {when: {summoned: {yours: true, except: self}, how: flip}, do: {damage: 300}}
