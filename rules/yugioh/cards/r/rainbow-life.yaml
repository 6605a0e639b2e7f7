name: Rainbow Life
known-wrong:
  with: Barrel Behind the Door
  says: Barrel Behind the Door may be activated while it applies here, though its 2010 ruling forbids that.
effects:
  - cost: {discard: {from: hand}}
    do: {apply: {player: you, instead: {of: damage, do: {gain-life: that-much}}, until: turn}}
errata:
  - {from: unknown, known-wrong: null}
