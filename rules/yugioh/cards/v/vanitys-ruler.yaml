name: Vanity's Ruler
note: In 2010 its controller cannot activate The Shallow Grave either. Here they wrongly may.
limits: no-special-summon
effects:
  - continuous: {player: opponent, cannot: special-summon}
