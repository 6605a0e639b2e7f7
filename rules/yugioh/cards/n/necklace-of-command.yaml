name: Necklace of Command
effects:
  - when: {sent-to-graveyard: self, from: field, cause: rule}
    from: graveyard
    optional: true
    if: {happened: {destroyed: host, cause: battle, player: you, within: battle}}
    one-of:
      - {name: draw, do: {draw: 1}}
      - {name: discard, do: {discard: {side: opponent, random: true}}}
  - {name: equip, target: {from: monsters, face: up}, do: {equip: self, to: target}}
