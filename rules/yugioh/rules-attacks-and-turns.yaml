format: 2
rules:
  attack.further:
    statement: >-
      An effect may give a monster more attacks, and each is declared and paid for like the first. One that may attack
      every monster attacks each once, in any order and with other attacks between, but not both monsters and directly.
    source: https://edisonrul.ing/cards/a/asura-priest.html
    explains: [further-attack, no-further-direct-attack]
  attack.in-a-row:
    statement: An attack "in a row" can be earned again and again, but is lost if another monster attacks first.
    basis: interpretation
    source: https://edisonrul.ing/cards/r/ruin-queen-of-oblivion.html
    explains: [may-attack-again]
  attack.forced:
    statement: >-
      While a monster that must attack is able to, its controller can neither leave out the battle phase nor end it.
      Other monsters may attack first.
    source: https://edisonrul.ing/cards/b/berserk-gorilla.html
    note: The source also has the battle phase entered when the monster cannot attack. That is not enforced.
    explains: [must-attack, attack-owed, stays-in-phase]
  attack.limited-targets:
    statement: Effects may limit what a monster can attack. A player who picks the target for the other must pick a legal one.
    source: https://edisonrul.ing/cards/p/patrician-of-darkness.html
    explains: [attack-targets, picks-attack-target]
  attack.redirected:
    statement: When an effect changes the target of an attack, the attack goes on against it without a replay.
    source: https://edisonrul.ing/cards/w/white-night-dragon.html
    explains: [redirected, attacked]
  attack.from-defense:
    statement: >-
      A monster that may attack from defense position uses its ATK, and its attack goes on if it is changed to defense.
      It is still no attack position monster.
    source: https://edisonrul.ing/cards/t/total-defense-shogun.html
    explains: [attack-in-defense]
  cards.kept-in-position:
    statement: A continuous effect that puts monsters in a position does so at once, without a chain, whenever one is in another.
    source: https://edisonrul.ing/cards/g/gaap-the-divine-soldier.html
    explains: [kept-in]
  turn.skipping:
    statement: >-
      Nothing happens in a skipped phase or turn, and nothing can be activated in it. Two effects that skip the next
      such phase skip the same one. A battle phase is skipped only when its player tries to enter it.
    basis: interpretation
    source: https://edisonrul.ing/cards/f/frozen-soul.html
    explains: [will-skip, skipped, phase-skipped, turn-ended]
  cards.upkeep:
    statement: >-
      An upkeep cost is no effect and starts no chain. If it is not paid the card is destroyed, and not by an effect.
    source: https://edisonrul.ing/cards/k/koaki-meiru-doom.html
    note: It is settled when nobody has more to do in its phase. A player who would pay it earlier cannot say so.
    explains: [upkeep]
  cards.forgone-deeds:
    statement: An effect that forbids a deed for the whole turn cannot be activated once that deed has been done in it.
    source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
    explains: [cost-forgo]
