name: Archfiend of Gilfer
effects:
  - when: {sent-to-graveyard: self}
    from: graveyard
    optional: true
    target: {kind: monster, face: up}
    do: {equip: self, to: target}
  - {from: spells, if: {is: {equipped-by: self}}, continuous: {to: host, gain: {atk: -500}}}
