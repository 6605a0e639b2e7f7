name: Vanity's Ruler
known-wrong:
  with: The Shallow Grave
  says: Its controller may activate The Shallow Grave here, though its 2010 ruling forbids that.
limits: no-special-summon
effects:
  - continuous: {player: opponent, cannot: special-summon}
errata:
  - {from: unknown, known-wrong: null}
