name: Supervise
effects:
  - {target: {kind: monster, subtype: gemini}, do: {equip: self, to: target}}
  - continuous: {to: host, gemini-status: true}
  - when: {sent-to-graveyard: self, from: field, was: face-up}
    from: graveyard
    target: {from: graveyard, kind: monster, subtype: normal, summonable: true}
    do: {special-summon: target}
