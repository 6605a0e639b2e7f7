name: Ancient Gear Gadjiltron Chimera
remembers:
  green: was tribute summoned with a Green Gadget
  red: was tribute summoned with a Red Gadget
  yellow: was tribute summoned with a Yellow Gadget
effects:
  - automatic: true
    always: true
    when: {summoned: self, how: tribute}
    do:
      - {apply: {note: green}, if: {exists: {of: materials, name: Green Gadget}}}
      - {apply: {note: red}, if: {exists: {of: materials, name: Red Gadget}}}
      - {apply: {note: yellow, into-graveyard: true}, if: {exists: {of: materials, name: Yellow Gadget}}}
  - {if: {is: {noted: green}}, continuous: {gain: {atk: 300}}}
  - {name: red, when: {deals-battle-damage: self}, if: [{is: {noted: red}}, {attack: direct}], do: {damage: 500}}
  - {name: yellow, when: {destroys-by-battle: self}, from: [field, graveyard], if: {is: {noted: yellow}}, do: {damage: 700}}
errata:
  - from: unknown
    erratum: It must still be on the field to deal the damage for Yellow Gadget.
    revise: {yellow: {from: field}}
