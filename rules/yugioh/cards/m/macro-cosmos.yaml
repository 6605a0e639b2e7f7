name: Macro Cosmos
nicknames: macro
effects:
  - do: {special-summon: {from: [hand, deck], name: Helios - The Primordial Sun}, optional: true}
  - continuous: {to: {from: anywhere}, banish-instead: true}
