rules:
  summon.onto-the-other-field:
    statement: >-
      A monster that is summoned to the opponent's field needs a free slot there. It is still the summon of the player
      who made it.
    source: https://edisonrul.ing/cards/l/lava-golem.html
    explains: [summoned-onto]
  summon.other-tributes:
    statement: >-
      A card may give another way to normal summon a monster, or make it the only way. The tributes must be those of one
      such way, or the usual ones.
    source: https://edisonrul.ing/cards/b/beast-king-barbaros.html
    explains: [tributes-unfit]
  summon.materials-used:
    statement: The effect of a card that was used for a summon activates only if that summon succeeds.
    source: https://edisonrul.ing/cards/t/tuningware.html
    explains: [used-as-material]
  zones.blocked:
    statement: A slot that an effect blocks must be free when it is picked, and counts as taken while that effect applies.
    basis: interpretation
    source: The texts of Ground Collapse and Ojama King
    note: Slots are counted and not numbered, and are picked when the effect begins to apply.
    explains: [slots-blocked]
