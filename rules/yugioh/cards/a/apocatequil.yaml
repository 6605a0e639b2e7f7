name: Apocatequil
effects:
  - {if: {exists: {side: you, kind: monster, subtype: tuner}}, continuous: {fix: {level: 5}}}
  - when: {sent-to-graveyard: self, how: destroyed, from: field}
    from: graveyard
    optional: true
    target: {from: graveyard, name: Oracle of the Sun}
    do: {special-summon: target}
