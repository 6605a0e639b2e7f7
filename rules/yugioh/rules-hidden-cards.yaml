# Cards that a player cannot see, the order of a deck, cards that are away for a while, and life that is set.
format: 2
rules:
  hidden.showing:
    statement: >-
      A card that is revealed is seen by both players, and one that is looked at by one of them. Either way it stays
      where and as it was, and is not flipped. A card in the hand that is already open cannot be revealed as a cost.
    source: https://yugipedia.com/wiki/Reveal
    explains: [revealed, looked, cost-reveal]
  hidden.top-of-deck:
    statement: >-
      Cards that are turned up from the top of a deck are still in that deck until the effect puts them somewhere else.
      Putting them back does not move them to a new zone.
    source: https://yugioh.fandom.com/wiki/Excavate
    explains: [stacked, shuffled]
  cards.away-for-a-while:
    statement: >-
      A card that was banished for a while is put back where it was by the effect that banished it. That is a return,
      and no summon.
    source: https://yugipedia.com/wiki/Return
    explains: [brought-back]
  life.set-or-lost:
    statement: Life that an effect makes a player lose, or sets to a value, is neither damage nor a payment.
    source: https://yugipedia.com/wiki/Life_Points
    explains: [life-set]
