name: Sage's Stone
effects:
  - {if: {exists: {side: you, name: Dark Magician Girl}}, do: {special-summon: {from: [hand, deck], name: Dark Magician}}}
