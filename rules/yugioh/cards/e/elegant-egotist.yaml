name: Elegant Egotist
nicknames: egotist
effects:
  - {if: {exists: {name: Harpie Lady}}, do: {special-summon: {from: [hand, deck], name: [Harpie Lady, Harpie Lady Sisters]}}}
