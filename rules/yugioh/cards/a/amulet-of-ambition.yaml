name: Amulet of Ambition
effects:
  - {use: equip-spell, to: {subtype: normal}}
  - automatic: true
    when: {damage-calculation: host}
    if: {compare: {level: victim}, above: {level: host}}
    do: {apply: {to: host, gain: {atk: {number: {level: victim, minus: {level: host}}, times: 500}}, until: damage-calculation}}
  - {when: {sent-to-graveyard: self}, from: graveyard, optional: true, do: {to-deck: self, place: top}}
