name: Last Day of Witch
effects:
  - do: {destroy: {kind: monster, race: Spellcaster, count: all}}
