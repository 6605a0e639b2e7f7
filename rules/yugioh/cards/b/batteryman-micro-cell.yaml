name: Batteryman Micro-Cell
effects:
  - name: summon
    when: {flipped: self}
    do: {special-summon: {from: deck, archetype: Batteryman, level: {max: 4}, not: {name: Batteryman Micro-Cell}}}
  - {automatic: true, always: true, when: {flipped: self}, do: {apply: {note: flipped, into-graveyard: true}}}
  - {name: draw, when: {destroyed-by-battle: self}, from: graveyard, if: {is: {noted: flipped}}, do: {draw: 1}}
