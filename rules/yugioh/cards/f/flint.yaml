name: Flint
effects:
  - {target: {kind: monster, face: up}, do: {equip: self, to: target}}
  - continuous: {to: host, gain: {atk: -300}, cannot: [change-position, declare-attack]}
  - {automatic: true, always: true, when: {destroyed: host}, do: {apply: {note: left-behind, into-graveyard: true}}}
  - when: {sent-to-graveyard: self, cause: rule}
    from: graveyard
    if: {is: {noted: left-behind}}
    target: {kind: monster, face: up}
    do: {equip: self, to: target}
