# The words of `question.lark`: TERMINAL, then MEANING, then its phrases. A verb is given in one form and known in all.
# Cards, kinds, properties, phases and timing points come from the ruleset. Any other word leaves its stretch unread.
IGNORED:
  "": >-
    still, just, really, actually, even, ever, also, too, as well, already, please, pls, plz, hey, hi, hello, hi all, quick question,
    question, ruling, judge, thanks, thx, lol, um, basically, simply, anyway, anyways, at all, or not, or what, exactly, successfully,
    legally, technically, suppose, wait, btw, right now, currently, here, manually, properly, automatically, in general, like normal,
    as normal, as usual, being, earlier, at least, in this format, get to, gets to, able to, allowed to, want to, wants to, try to,
    tries to, tried to, goes to use, go to use, gets a chance to, kindly, all the same, for free, been, a thing, exist, now
PLAYER:
  A: i, me, you, u, we, myself, a player, player a, a duelist
  B: they, them, he, him, opp, my opp, the opp, opponent, my opponent, the opponent, your opponent, player b, the other guy
  each: each player, we each, both players
  first: the player going first, the first player, the starting player
OWNER:
  A: my, your, ur, my own, your own, one of my, player as
  B: their, his, opps, opponents, my opps, my opponents, the opponents, your opponents, one of his, one of their, player bs
  own: their own, his own, own
  its: its, its own, her own
PRONOUN:
  it: it, she, her, this, that, that one, this one
  itself: itself, herself, himself
  both: both, they both, both of them, them both, each other, the two monsters
  any: something, anything, a card, cards, stuff, a card of his
ARTICLE:
  a: a, an, any, some
  the: the, those, that same, the same
  another: another, a second, other, a different, a new, another copy of, a copy of
  only: the only, only, only a, only one, just one, a lone, lone, nothing but
  "no": no, zero, an empty
NUMBER: {"1": one, "2": two, "3": three, "4": four, "5": five, "6": six}
AND: {and: "and, n, plus"}
LINK:
  so: but, so, though, tho, and so
  then: then, and then, later, afterwards, afterward, next
  if: if, when, while, since, because, as soon as, even if, even when, even though, even tho, whenever
  after: after, once, right after
  before: before
  that: which, thats, who, a that
ASKS:
  can: can, could, may, am i allowed to, am i able to, is it legal to, is it possible to, is it ok to
  does: does, do, did, will, would
  denied: cant, can not, cannot, couldnt, doesnt, dont, wont
  there: is there, will there be, does that cause, does it cause
TAG:
  can: >-
    legal, allowed, ok, okay, fine, is that legal, is this legal, is it legal, is that allowed, is this allowed, is that ok, is that okay,
    is that possible, can i do that, can he do that, can they do that, can player b do that, can player a do that, thats fine, thats legal,
    thats fine right, thats legal yeah, is that a legal activation, is that a legal synchro, is that a legal play, should it be allowed, is he allowed to do that
  does: right, correct, yeah, is that right, is that correct
OPEN:
  outcome: >-
    what happens, what happen, what will happen, what happens next, how does it resolve, how does this resolve, how does that resolve,
    how does the chain resolve, interaction, who wins
  order: >-
    which resolves first, what resolves first, which one resolves first, what is the order, whats the order, chain order, whats the chain order,
    what is the chain order, what order, in what order, how is the chain built, whats the chain, whats the chain from link 1, whats link 1, whats cl1,
    whats cl1 whats cl2, which ones cl1, which is chain link 1, which one is chain link 1, which is chain link 1 and which is chain link 2, order of the chain,
    which goes first, which goes first on chain, which goes first on the chain, what order do those go on the chain, what order does the chain go in,
    what order do the effects go, in what order do they go on the chain, give the chain from link 1, from link 1, which is link 1, whats first on the chain
  amount: how much, how many
  value: whats, what is, what will be, how much is, how big is
  when: when exactly, whens
IS: {is: "is, are, was, were, am, be, it is that"}
GET: {get: "get, gets, got, gotten, receive"}
TO: {to: to}
PREP:
  "on": on, onto, at, against, vs, versus, into, over
  in: in, during
  with: with, using, via, w
  for: for
  by: by, off, off of, because of, through
  from: from, out of
  of: of
  under: under, despite
  answering: in response to, as a response to, in answer to
FLAG:
  "not": not, never, didnt
  chained: in response, as a response
  direct: directly, direct
  twice: twice, again, a second time, two times, more than once, multiple times
  battle: in battle, by battle, in combat
  effect: by effect, by an effect, by a card effect
  priority: with priority, w priority, with prio, on summon, right on summon, right away, immediately
  standing: up, out, active, in play, in effect
  back: back, away
  must: have to, has to, forced to, must
  left: left, remaining
  material: as material, as a material, as synchro material, as the tuner, as tuner, as a tuner, as tribute, as a tribute, as the tribute
  cost: as a cost, as cost, for cost
  there: there, at that point, right then
  this-turn: >-
    this turn, that turn, the same turn, in the same turn, in one turn, in a turn, per turn, in the same battle, in one battle,
    in the same damage step
  just-arrived: the turn i set it, the turn it was set, the turn its set, the turn it is summoned, the turn its summoned, the turn it was summoned, the turn i summon it
  last-turn: last turn, since last turn, from last turn, two turns ago
  first-turn: on the first turn, first turn, on turn one, turn 1, going first
TIME:
  damage-step: damage step, dmg step, ds
  damage-step-start: start of the damage step, start of damage step
  damage-step-end: end of the damage step, end of damage step
  damage-calculation: damage calc, dmg calc, calc, dmg calculation
  before-damage-calculation: before damage calc, before dmg calc, before calc
  after-damage-calculation: after damage calc, after dmg calc, after calc
  end-step: end of the battle phase
  standby: standby
  main: main phase 1, mp1
  battle: bp
  main2: main phase 2, mp2, main 2
  end: ep, end of turn, end of the turn
  turn: turn
ZONE:
  hand: hand
  graveyard: grave, graveyard, gy, yard
  deck: deck, top of the deck, extra deck, extra
  field: field, board, side, side of the field
  empty: empty field, empty board, open field, an empty field, an empty board
TRAIT:
  position=set: facedown, face down, fd
  position=face-up: faceup, face up
  position=attack: attack position, attack mode, in attack position, in attack mode, face up attack position
  position=defense: defense position, defense mode, def position, in defense, in def, in defense position, in defense mode, defence position
  size=bigger: bigger, stronger, larger, more strong, something bigger
  size=smaller: smaller, weaker
STAT: {atk: "atk, attack points", def: "def, defense points", level: "level, lv, lvl", life: "life, lp, life points, lifepoints"}
KIND:
  fighter: guy, dude, creature, minion
  attacker: attacker, attacking monster
  card: card
  support: backrow, back row, spell or trap, facedowns
PART:
  effect: effect, eff, ability, flip effect, ignition effect, own effect, activation, boost, pump
  damage: damage, dmg, battle damage, burn damage, piercing damage
  direct-attack: direct attack, direct hit
  priority: priority, prio, ignition priority
VERB:
  use: use, activate, play, cast, drop, slam, fire, fire off
  chain: chain, respond with, answer with, respond, answer
  usable: usable, useable, live, chainable, playable
  pay: pay
  summon: summon, come down, come out
  normal-summon: normal summon, ns, tribute summon, normal
  special-summon: special summon, ss, special, contact, contact into
  synchro-summon: synchro summon, synchro, sync, make, go into, synchro into, synchro for
  flip-summon: flip summon
  revive: revive, bring back, bring, come back, float, float into, recruit, pull, tag out, tag into
  set: set
  flip: flip, flip up, flip over
  turn: change position, change battle position, switch position
  attack: attack, attack into, swing, swing at, swing into, declare an attack, ram, ram into, battle, crash, crash into, crash with
  beat: beat, run over, beat over, attack over, win the battle
  lose: lose the battle, lose to
  connect: connect
  destroy: destroy, pop, kill, nuke, blow up, wipe, snipe
  die: die
  survive: survive, stay, stay on the field
  save: save, protect
  hit: hit, affect, work on, work against
  banish: banish, remove, remove from play
  bounce: bounce, return
  spin: spin, shuffle
  discard: discard, pitch, ditch, rip
  tribute: tribute, sac, sacrifice, trib
  send: send, dump, go
  leave: leave the field
  mill: mill
  steal: steal, take control of
  take: take
  search: search, search for, add, tutor, fetch
  draw: draw
  burn: burn, deal, inflict, pierce
  equip: equip
  halve: halve
  negate: negate, cancel
  stop: stop, prevent, block, shut off, shut down, turn off
  target: target, pick, choose, select
  trigger: trigger, proc
  work: work, go off, apply, go through, do anything
  resolve: resolve
  replay: replay
  have: have, control, hold
  priority: call priority, call prio
  miss: miss timing, miss the timing
  link: start a chain, use the chain, go on the chain, make a chain, take a chain link
  mandatory: mandatory
  optional: optional
  cost: a cost
  speed: spell speed
IRREGULAR: >-
  paid pay, made make, took take, taken take, brought bring, came come, went go, goes go, ran run, sent send, drew draw, drawn draw, stole steal,
  stolen steal, lost lose, spun spin, swung swing, has have, had have, dealt deal, blew blow, blown blow, won win, sacced sac, dying die
CONTRACTED: {im: i am, ive: i have, hes: he is, were: were, theyre: they are, teh: the}
