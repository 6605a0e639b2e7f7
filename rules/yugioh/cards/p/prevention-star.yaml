name: Prevention Star
needs-history: which opposing monster it selected
effects:
  - targets:
      wearer: {side: you, kind: monster, face: up, past: {changes-position: any, was: attack, to: defense}}
      prisoner: {side: opponent, kind: monster}
    do: {equip: self, to: wearer, and: {apply: {to: prisoner, note: imprisoned}}}
  - continuous: {to: &prisoner {kind: monster, noted-here: imprisoned}, cannot: [attack, change-position]}
  - automatic: true
    always: true
    when: {destroyed: host}
    do:
      pick: *prisoner
      as: held
      and: {apply: {note: left-behind, into-graveyard: true}, and: {apply: {to: held, note: to-be-taken, until: turn}}}
  - when: {sent-to-graveyard: self, cause: rule}
    from: graveyard
    if: {is: {noted: left-behind}}
    do: {banish: {kind: monster, noted: to-be-taken}}
