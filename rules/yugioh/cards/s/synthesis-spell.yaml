name: Synthesis Spell
effects:
  - do: {ritual-summon: {name: Lycanthrope}}
