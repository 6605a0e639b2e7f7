name: Core Blaster
effects:
  - {use: equip-spell, to: {archetype: Koa'ki Meiru}}
  - {name: destroy, when: {battle-begins: host, other: {attribute: [LIGHT, DARK]}}, from: spells, do: {destroy: victim}}
  - {automatic: true, always: true, when: {leaves-field: host}, do: {apply: {note: left-behind, into-graveyard: true}}}
  - name: return
    when: {sent-to-graveyard: self, cause: rule}
    from: graveyard
    if: {is: {noted: left-behind}}
    optional: true
    do: {to-hand: self}
