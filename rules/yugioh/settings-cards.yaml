# Points that the rulings of single cards settle. Edison makes a reading of each on which its two authorities disagree.
format: 2
settings:
  negator-gone:
    value: negates
    answers:
      negates: Gladiator Beast Heraklinos negates even if it is no longer face-up when its effect resolves.
      fails: Gladiator Beast Heraklinos must still be face-up when its effect resolves.
    source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
  beaten-lock:
    value: holds
    answers:
      holds: What Vanity's Fiend or Gadjiltron Dragon forbids stays forbidden for a moment after it has lost a battle.
      ends: What Vanity's Fiend or Gadjiltron Dragon forbids is allowed as soon as it has lost a battle.
    source: https://edisonrul.ing/cards/t/tragoedia.html; https://edisonrul.ing/cards/a/ancient-gear-gadjiltron-dragon.html
  summons-in-a-chain:
    value: each
    answers:
      each: King Tiger Wanghu activates once for each summon that a chain has made.
      once: King Tiger Wanghu activates once for all the summons that a chain has made.
    source: https://edisonrul.ing/cards/k/king-tiger-wanghu.html
  changed-total:
    value: summons
    answers:
      summons: Black Garden revives its target even if the total ATK of the Plants has changed since its activation.
      fails: Black Garden revives its target only if the total ATK of the Plants is still that target's.
    source: https://edisonrul.ing/cards/b/black-garden.html
  untargeted-graveyard:
    value: negated
    answers:
      negated: Necrovalley negates Agido, Fiber Jar, Penguin Knight and Question, although they do not target.
      works: Necrovalley does not negate Agido, Fiber Jar, Penguin Knight or Question, since they do not target.
    source: https://edisonrul.ing/cards/n/necrovalley.html
