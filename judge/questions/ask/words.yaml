# The plain English that a question may use: KIND, then MEANING, then its phrases with commas between.
# Verbs and nouns are given in one form, and are known in all. Cards, stand-ins, timing points and the glossary's other
# spellings come from the ruleset. A word that is nowhere makes the question be declined.
filler:
  "": >-
    still, just, really, actually, even, ever, also, too, as well, already, please, pls, plz, ok, okay, hey, hi, hello,
    quick question, question, ruling question, ruling, judge, thanks, thx, lol, um, like, basically, simply, normally,
    anyway, anyways, at all, or not, or no, or nah, or what, yes or no, exactly, successfully, legally,
    technically, say, lets say, suppose, assuming, wait, btw, sorry, right now, currently, here, either,
    just checking, manually, obviously, literally, honestly, apparently, actual, simple question, noob question, rules question,
    quick q, dumb question, stupid question, newbie question, need a ruling, settle an argument, help, quick one, guys, yo, hmm, even then, regardless, fine, properly, automatically, somehow, in general, generally,
    in this case, in this situation, in that situation, in yugioh, i mean, for example, at any point, to be clear, just to confirm, i was wondering, does anyone know, anyone know, bug or ruling,
    bug or intended, is that a bug, is this a bug, like normal, as normal, for real, for sure, real quick, yet, tbh, idk, bro, ya, well, alright,
    at a regional, at locals, in a duel, in this duel, hypothetically, for instance, by the way, im wondering, i wonder,
    totally, straight up,
    as usual, after all, at least, in that case, with the current text, with its current text, with the new text, with the errata'd text,
    all the same, no matter what, in the first place, as written, by the rules, for free
player:
  A: i, me, you, u, we, myself, yourself, a player, the player, a duelist, someone, the turn player, turn player
  B: >-
    they, them, he, him, opp, my opp, the opp, opponent, my opponent, the opponent, your opponent, your opp, an opponent,
    my friend, oppo, the other player, the other guy
  attacker: the attacking player
  controller: its controller, its owner, the controller
  first: the player going first, the first player, the starting player, the player who goes first, whoever goes first
player-be: {A: "im, youre", B: "hes, theyre"}
player-have: {A: "ive, ive got"}
owner:
  A: my, your, ur, our, my own, your own, one of my, one of my own, mine
  B: >-
    their, his, their own, his own, opps, opponents, my opps, my opponents, the opponents, the opps, your opponents,
    an opponents, one of their, one of his, opposing, an opposing, the opposing, enemy, an enemy
  it: its, its own, her own
pronoun:
  it: it, she, her, this, that one, that card, the card, that thing, the thing
  itself: itself, herself, himself
  both: both, they both, both of them, them both, both monsters, both followers, each other
that: {"": "that, which, who"}
article:
  a: a, an, any, some
  the: the, those, these
  another: another, a second, second, a 2nd, 2nd, other, a different, a new, another copy of, a copy of
  non: non
  only: the only, only, only a, only one, a lone, lone, nothing but
  "no": no, zero
number: {"1": one, "2": "two, a pair of", "3": three, "4": four, "5": five, "6": six}
link:
  and: and, n, but, so, plus, and so, though, tho
  then: then, and then, later, afterwards, afterward, next
  if: if, when, while, since, because, cause, as soon as, whenever, where, even if, even when, even though, even tho, although
  after: after, once, right after, even after, following
  before: before
  or: or
asks:
  can: can, could, may, cant, can not, cannot, couldnt
  can-i: am i allowed to, am i able to, is it legal to, is it possible to, is it ok to, is it okay to, are you allowed to
  does: does, do, did, will, would, should, doesnt, dont, wont, shouldnt, wouldnt, didnt
  must: must
  there: is there, will there be, would there be, does that cause, does it cause, does this cause, is that a, is it a
  legal: >-
    is that legal, is this legal, is it legal, is that allowed, is this allowed, is that ok, is that okay, is that possible,
    can i do that, can i do this, can he do that, can they do that, can you do that, is that a legal play, legal play,
    is that a legal move, was that legal, is that valid
  right: right, correct, yeah, is that right, is that correct, true
  outcome: >-
    what happens, what happen, what will happen, what would happen, how does it resolve, how does this resolve,
    how does that resolve, how does the chain resolve, who wins, what now, what is the result, what happens next
  order: >-
    which resolves first, what resolves first, who resolves first, which one resolves first, which effect resolves first,
    whose effect resolves first, what order do they resolve in, what is the order, whats the order, whats the chain order,
    what is the chain order, in what order do they resolve
  meaning: what is, whats, what are, what does, define, explain
remark:
  "": >-
    it wont let me, it doesnt let me, it didnt let me, it wouldnt let me, the game wont let me, the sim wont let me,
    edopro wont let me, he says i cant, they say i cant, my opp says i cant, opp says i cant, my opponent says i cant
be:
  "": is, are, am, be, was, were, been, being, isnt, wasnt, arent
  there: theres, there is, there are
not: {"": "not, never, no longer"}
verb:
  use: use, cast, shotgun, fire, fire off, do, pull off, throw
  activate: activate, activating
  drop: drop, play, handtrap, slam
  chain: chain
  respond: respond, answer, react
  legal: legal, allowed, usable, useable, activatable, live, possible, chainable, playable, valid
  pay: pay
  pay-all: pay everything
  speed: have speed
  summon: summon, call out, bring out, put out, get out, come down, come out, hit the field, arrive
  normal-summon: normal summon, ns, normally summon
  special-summon: special summon, contact fuse, contact fuse into, contact fusion, contact into, ss, special, spec summon, sp summon
  flip-summon: flip summon
  tribute-summon: tribute summon
  synchro-summon: synchro summon, synchro, synch, sync, make, go into, synchro into, sync into, synchro for
  revive: revive, bring back, bring, reborn, come back, resurrect, reanimate
  float: float, float into, recruit, pull, pull out, tag out, tag into, tag out into
  set: set, set down
  flip: flip, flip up, flip over, flip face up, flip faceup, turn face up
  position: >-
    change position, switch position, change battle position, change to defense, switch to defense, change, switch,
    switch to attack, change to attack
  attack: >-
    attack, attack into, swing, swing at, swing into, swing over, declare an attack, declare attack, declare an attack on,
    crash, crash into, ram, ram into, run into, battle, fight, poke, attack over, swing in
  beat: beat, run over, beat over, win the battle, win against, win the battle against
  lose: lose the battle, lose battle, lose the fight, lose to, lose the battle to
  destroy: destroy, pop, clear, blow away, kill, nuke, blow up, wipe, snipe, take out, take down, self destruct, smash
  die: die
  survive: survive, stay on board, remain on the field, stay alive, escape, dodge, stay on the field, stay, stick around, safe
  save: save, protect, spare
  hit: hit, affect, catch, work on, work against, get rid of, apply to
  banish: banish, remove
  bounce: bounce, return
  spin: spin, shuffle
  discard: discard, pitch, ditch
  tribute: tribute, sac, sack, sacrifice, trib, tribute off
  send: send, dump, go
  mill: mill
  steal: steal, absorb, suck up, suck, take control of, take control, gain control of, snatch, grab
  take: take
  search: search, dig for, search for, search out, add, tutor, fetch
  draw: draw
  deal: deal, inflict
  burn: burn, burn for
  pierce: pierce, trample
  heal: gain life, gain lp, gain life points, heal
  weaken: halve, half, debuff, cut in half
  weakened: weakened
  let: let, allow
  negate: negate, cancel, counter, negation
  stop: stop, prevent, block, shut off, shut down, turn off, lock out, switch off, disable
  target: target, pick, choose, select, point at
  trigger: trigger, proc, set off
  works: work, go off, apply, take effect, resolve, happen, go through, kick in, do anything, function, continue, connect
  fizzle: fizzle, whiff, resolve without effect
  miss: miss timing, miss its timing, miss time
  links: >-
    start a chain, use a chain, use chain, go on chain, go on a chain, make a chain, create a chain, create a chain link,
    start a chain link, form a chain, an activated effect, a chain link, take a chain link
  mandatory: mandatory, forced, a mandatory effect
  optional: optional, an optional effect
  limited: once per turn, once a turn, opt
  costs: a cost, cost, part of the cost
  replay: replay, redeclare, re declare, pick a new target, choose a new target
  get: get, receive
  have: have, control
  hold: hold
  leave: leave the field
  call: claim, retain, keep
  transform: transform
  finish: end the battle phase
  peek: peek
  mean: mean
noun:
  fighter: guy, dude, creature
  card: card, something, anything, thing, stuff
  attacker: attacker, attacking monster, attacking follower
  defender: defender, attack target, defending monster, defending follower, attacked monster
  support: backrow, back row, spell or trap, spell trap, s t, spells and traps, spells or traps
  token: token
  newcomer: the new one, the new monster, the new guy, the summoned monster, the revived monster, the recruited monster
  former: one of them, one of those, one of the targets, one of its targets, one target, one of the two
  latter: the other one, the other, the other target, the other card, the second one, the remaining one
  aim: the target, its target, the targeted card, the targeted monster
aspect:
  effect: effect, eff, ability, trigger effect, own effect
  activation: activation
  flip: flip effect
  ignition: ignition effect
  quick: quick effect
  graveyard: graveyard effect
  counter: spell counter
  refund: refund
  damage: damage, dmg
  battle-damage: battle damage, battle dmg, combat damage
  effect-damage: effect damage, burn damage
  piercing: piercing damage, piercing
  direct-attack: direct attack, direct hit
  boost: boost, atk boost, attack boost, pump, buff, bonus, atk gain, attack gain
  priority: priority, call priority, call prio, calls priority, calls prio, called priority, called prio, ignition priority, turn player priority
  life: life, lp, life points, lifepoints, hp
  position: position, battle position, mode
mark:
  position=set: facedown, face down, fd, face down defense position, facedown defense position
  position=face-up: faceup, face up
  position=attack: attack position, attack mode, atk position, atk mode, face up attack position
  position=defense: >-
    defense position, defense mode, def position, def mode, defence position, defence mode, defense, defence,
    face up defense position, face up defense
  size=bigger: bigger, stronger, larger, big, higher atk
  size=smaller: smaller, weaker, small, lower atk
stat: {atk: "atk, attack points", def: "def, defense points", level: "level, lv, lvl"}
preposition:
  "on": on, onto, upon, at, against, vs, versus, into
  in: in, during, inside
  with: with, using, via, through, thanks to
  for: for
  to: to
  by: by, off, off of, because of, due to
  from: from, out of
  of: of
  under: under, underneath, with an active, despite
  answering: in response to, in chain to, as a response to, in answer to, in reaction to
flag:
  chained: in response, in chain, as a chain, in the chain, on the chain, as a response
  direct: directly, direct, for game
  twice: >-
    twice, again, a second time, 2 times, two times, more than once, multiple times, twice per turn, twice a turn,
    more than once per turn, more than once a turn, multiple times per turn, multiple times a turn
  battle: in battle, as a result of battle, by battle, from battle, through battle, in a battle, in one battle, in the same battle, in the battle, in combat
  effect: by effect, by a card effect, by an effect, by card effect, by card effects, by effects, with a card effect
  cost: as a cost, as cost, for cost, for the cost, as the cost, for a cost
  link-two: as link two
  early: ahead of its trigger
  resolved: after resolving
  material: >-
    as material, as a material, for material, as synchro fodder, as synchro mat, as mat, as materials, as synchro material, as a synchro material, as the tuner, as a tuner,
    as my tuner, as the non tuner, as a non tuner, for a synchro, for a synchro summon, for synchro
  tribute: as tribute, as a tribute, as the tribute, for a tribute summon, as tribute fodder
  at-once: >-
    immediately, right away, there, at that point, at that time, now, straight away, instantly, at this point,
    in that window, right then
  on-summon: on summon, right on summon, upon summon, on the summon, on its summon, on summoning
  standing: up, out, active, running, established, in play, applies, in effect, in force, around
  back: back, away
  must: have to, has to, had to, forced to, need to, required to
  able: get to, gets to, able to, allowed to, get a chance to, gets a chance to, has a chance to, have a chance to
  attempt: try to, tries to, tried to, want to, wants to, attempts to, goes to, about to, trying to
  left: left, remaining
  free: with no tribute
  unflipped: with no flip
  uncalculated: with no calculation
  berserk: berserk
  first: first
turn:
  same: >-
    the same turn, same turn, this turn, that turn, the turn, one turn, a turn, a single turn, the same turn that,
    the turn that, per turn, earlier this turn, earlier
  first: the first turn, first turn, turn 1, turn one, my first turn going first, the first turn of the duel, going first
  last: last turn, the turn before, a turn ago, the previous turn, an earlier turn, a previous turn
  next: next turn, a later turn, a turn later, the next turn, the following turn, the turn after
  "": turn
zone:
  hand: hand
  graveyard: grave, graveyard, gy, yard
  deck: deck, top of the deck, extra deck, extra
  banished: banished zone, banished pile
  field: field, board, side of the field
  empty-field: empty field, empty board, open field, open board
# Each meaning is a phase, a step or a timing point. It is known in the rulesets that have one of that name.
time:
  damage-step: damage step, dmg step, dmg stp, damagestep
  damage-step-start: start of damage step, as damage step starts, as damage step begins, start of dmg step, beginning of damage step, beginning of dmg step
  damage-step-end: end of damage step, as damage step ends, end of dmg step
  damage-calculation: damage calculation, damage calc, dmg calc, dmg calculation, calc, dmg cal, damage cal
  before-damage-calculation: before damage calculation, before damage calc, before dmg calc, before calc, before dmg calculation
  after-damage-calculation: after damage calculation, after damage calc, after dmg calc, after calc, after dmg calculation
  attack-declaration: attack declaration, declaration, attack dec
  battle-step: battle step
  end-step: end step, end of battle phase
  draw: draw phase, dp
  standby: standby phase, standby, sp, stand by phase
  main: main phase, main phase 1, mp1, main 1, mp, main phase one
  battle: battle phase, bp, battlephase
  main2: main phase 2, mp2, main 2, main phase two, second main phase
  end: end phase, ep, end of turn, endphase
  discard: discard phase
# Each meaning is a ruleset.
era:
  edison: edison, edison format, edison rules
  modern: modern, today, nowadays, these days, modern rules, current rules, modern format, current format, modern yugioh, todays rules
  ygo-2009: "2009, ocg 2009, 2009 rules, 2009 ocg, 2009 ocg rules, ocg 2009 rules, 2009 format"
  starlight: starlight rules
# Words that change an answer and have no reading here. They are listed so that none is taken for a slip or a nickname.
unread:
  "": >-
    goat format, in goat, called by, attach, detach, unless, without, except, instead, neither, nor, why, how, until, banned,
    limited, errata, stack, speed duel, rush duel, duel links, master duel, chair, tribe, trains,
    soon, attached, starter, contract, selection, active player, ignore
irregular:
  paid: pay
  made: make
  took: take
  taken: take
  got: get
  gotten: get
  brought: bring
  came: come
  went: go
  gone: go
  goes: go
  ran: run
  sent: send
  drew: draw
  drawn: draw
  stole: steal
  stolen: steal
  lost: lose
  spun: spin
  swung: swing
  has: have
  had: have
  dealt: deal
  blew: blow
  blown: blow
  beaten: beat
  won: win
  chose: choose
  chosen: choose
  fought: fight
  caught: catch
  held: hold
  dying: die
  threw: throw
  kept: keep
  halves: halve
