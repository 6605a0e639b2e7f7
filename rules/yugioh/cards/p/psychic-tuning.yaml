name: Psychic Tuning
effects:
  - target: {from: graveyard, race: Psychic}
    do:
      special-summon: target
      position: attack
      as: revived
      and: [{bind: revived}, {apply: {note: {tuned: {level: revived, value: printed}}, into-graveyard: true}}]
  - continuous: {to: host, also: {subtype: tuner}}
  - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
  - {from: graveyard, when: {sent-to-graveyard: self}, if: {is: {noted: tuned}}, do: {damage: {noted: tuned, times: 400}, player: you}}
