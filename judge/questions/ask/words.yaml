# The words of `question.lark`: TERMINAL, then MEANING, then its phrases. A verb is given in one form and known in all.
# Cards, kinds, properties, phases and timing points come from the ruleset. Any other word leaves its stretch unread.
IGNORED:
  "": >-
    still, just, really, actually, even, ever, also, too, as well, already, please, pls, plz, hey, hi, hello, yo, hi all, quick question,
    question, ruling, judge, thanks, thx, ty, lol, lmao, um, basically, simply, anyway, anyways, at all, or not, or what, or no, or nah,
    exactly, successfully, legally, technically, suppose, wait, btw, right now, rn, currently, here, manually, automatically, in general,
    like normal, as normal, as usual, being, earlier, at least, in this format, get to, gets to, able to, allowed to, want to, wants to, wishes to,
    wanted to, wanna, try to, tries to, tried to, decide to, decides to, attempts to, gonna, going to, gets a chance to, kindly, all the same,
    for free, been, now, ok so, okay so, guys, bro, pretty sure, normally, or something, too late, as intended, in this case, at once,
    at the same time, simultaneously, on the same turn, with no other effects, so far, obviously, of course, and who takes it, nothing is chained, no response, no responses, no one responds,
    with no response, would like to, around, yet, very, instead, by then, either way, for real, on its own, by itself, in total, total, say, lets say, in time
CHATTER:
  "": >-
    sorry, noob, newbie, new here, new to, locals, silly, dumb, stupid, dispute, argument, argued, confused, confusing, help, quick one,
    different one, another one, one more, last one, tournament, tourney, english, everyone, morning, evening, thank, appreciated, advance,
    idk, not sure, unsure, dueling book, db, sim, last night, yesterday, rusty, returning, scenario, situation, game, match, curious, wondering,
    clarify, clarification, urgent, table, round, honestly, weird, odd
HEARSAY:
  "": says, said, claims, claimed, insists, insisted, thinks, think, thought, argues, told me, tells me, heard, swears, reckons
  though: even tho i cant, even though i cant
WISH:
  "": it wont let me, sim wont let me, the sim wont let me, db wont let me, it doesnt let me, it wouldnt let me
PLAYER:
  A: i, me, you, u, we, either of us, myself, a player, player a, p1, player 1, a duelist, the turn player, turn player
  B: >-
    they, them, opp, op, oppo, my opp, the opp, opponent, my opponent, the opponent, your opponent, player b, p2, player 2, the other guy,
    the other player, my friend, other guy, b
  he: he, him
  each: each player, we each, we both, both players, both of us
  first: the player going first, the first player, the starting player
OWNER:
  A: my, your, ur, one of my, player as
  B: their, his, opps, opponents, my opps, my opponents, the opponents, your opponents, one of his, one of their, player bs, the other players, bs, of my opponent
  mine: my own, your own, one of my own
  own: their own, his own, own
  its: its, its own, her own
PRONOUN:
  it: it, she, her, this, that, that one, this one, the card
  itself: itself, herself, himself
  both: both, they both, both of them, them both, each other, the two monsters, all of them
  one: one of them, one of those, one of these
  any: something, anything, a card, cards, stuff, a card of his
ARTICLE:
  a: a, an, any, some, a new, either
  the: the, those, that same, the same
  another: another, a second, second, 2nd, a 2nd, other, a different, another copy of, a copy of, a second copy of
  only: the only, only a, only one, just one, a lone, lone, nothing but, exactly one
  "no": no, zero, an empty, no other
NUMBER: {"1": one, "2": two, "3": three, "4": four, "5": five, "6": six}
AND: {and: "and, n, plus"}
LINK:
  so: but, so, though, tho, and so
  then: then, and then, later, afterwards, afterward, next, after that, after the chain, after it resolves, once it resolves, later that turn, later in the turn
  if: if, when, while, since, because, as soon as, even if, even when, even though, even tho, whenever, cause, cuz, bc, coz, whilst, given
  after: after, once, right after
  turn: the same turn that, the turn that
  before: before
  that: which, thats, who, a that
ASKS:
  can: >-
    can, could, may, am i allowed to, am i able to, is it legal to, is it possible to, is it ok to, is it okay to, is it allowed to,
    it is possible to, it is possible, is possible to, is possible, is it possible, legal to, ok to, possible to, is it fine to
  does: does, do, did, will, would
  denied: cant, can not, cannot, couldnt, doesnt, dont, wont, isnt, shouldnt, wouldnt, arent, does not, do not
EXISTS: {"": "there is, there are"}
THERE: {there: "is there, will there be, does that cause, does it cause, does this cause, are there, was there, is that a"}
TAG:
  can: >-
    yes or no, can he do it, can i do it, legal, allowed, ok, okay, fine, possible, is that legal, is this legal, is it legal, is that allowed, is this allowed, is it allowed,
    is that ok, is that okay, is this ok, is it ok, is that fine, is that possible, is it possible, can i do that, can i do this, can he do that,
    can he do this, can they do that, can you do that, can player b do that, can player a do that, thats fine, thats legal, thats fine right,
    thats legal yeah, is that a legal activation, is that a legal synchro, is that a legal play, is that a legal move, is this a legal play,
    should it be allowed, is he allowed to do that, am i allowed, is he allowed, was that legal, legal play, is that valid, is this permitted, is that permitted, works, is that activation legal
  does: right, correct, yeah, yes, is that right, is that correct, true, does that work, does this work
OPEN:
  outcome: >-
    what happens, what happen, what will happen, what happens next, what happens then, how does it resolve, how does this resolve,
    how does that resolve, how does the chain resolve, who wins, who dies, what is the result, whats the result, result,
    what then, then what, what now, how does that work, how does this work, how does it play out, how does this play out, what is the outcome
  order: which resolves first, what resolves first, which one resolves first
  amount: how much, how many, how much is
  value: whats, what is, what will be, what are
  size: how big is, how big does, how big, how strong is
  when: when exactly, whens, at what point, at which point, in which moment, at what time
IS: {is: "is, are, was, were, am, be"}
GET: {get: "get, gets, got, gotten, getting, receive, receives, want, wants, give, gives"}
TO: {to: to}
PREP:
  "on": on, onto, at, against, vs, versus, over, on top of
  into: into
  in: in, during
  with: with, via, w
  for: for
  by: by, off, off of, because of
  through: through, thru
  from: from, out of
  of: of
  under: under, despite
  answering: in response to, as a response to, in answer to, responding to
FLAG:
  "not": not, never, didnt
  only: only
  first: first
  chained: in response, in chain, as a response, as cl2, as chain link 2, as link 2, as cl3, as chain link 3, on the chain
  direct: directly, direct, straight
  twice: twice, again, a second time, two times, more than once, multiple times, 2 times
  battle: in battle, by battle, in combat, by combat
  effect: by effect, by an effect, by a card effect, by card effect
  priority: with priority, with ignition priority, w priority, with prio, w prio, on summon, right on summon, using priority
  at-once: right away, immediately, straight away, instantly
  proper: properly, legit, correctly, in the correct way, the proper way, the right way, the normal way
  standing: up, out, active, in play, in effect, on it, equipped, attached
  back: back, away
  must: have to, has to, forced to, must, need to, required to
  left: left, remaining
  material: >-
    as material, as a material, as synchro material, as a synchro material, as the tuner, as tuner, as a tuner, as tribute, as a tribute, material, synchro material,
    as the tribute, for a synchro, for a synchro summon
  cost: as a cost, as cost, for cost, for the cost
  there: there, at that point, right then, in the same damage step, in the same battle, in one battle
  this-turn: >-
    this turn, that turn, the same turn, same turn, in the same turn, in one turn, in a turn, a turn, per turn, in this same battle phase, in the same battle phase, this battle phase
  just-arrived: >-
    the turn i set it, the turn it was set, the turn it is set, the turn it is summoned, the turn it was summoned, the turn i summon it,
    the turn you set it, the turn a monster was summoned, the turn i summoned it
  last-turn: last turn, since last turn, from last turn, two turns ago, from before, a few turns ago, on a previous turn, the turn before
  first-turn: on the first turn, first turn, on turn one, turn 1, on turn 1, going first
TIME:
  damage-step: damage step, dmg step, ds
  damage-step-start: once the damage step has begun, once the damage step starts, start of the damage step, start of damage step, start of the dmg step, start of dmg step
  damage-step-end: end of the damage step, end of damage step, end of dmg step
  damage-calculation: calculation, damage calc, dmg calc, calc, dmg calculation, damage calculation itself
  before-damage-calculation: before damage calc, before dmg calc, before calc, before the calculation
  after-damage-calculation: after damage calc, after dmg calc, after calc
  end-step: end of the battle phase, end of battle phase, end of bp, end of battle
  standby: standby, sp
  main: main phase 1, mp1, main 1, main, m1
  battle: bp
  main2: main phase 2, mp2, main 2, m2
  end: ep, end of turn, end of the turn
  turn: turn
ZONE:
  hand: hand
  graveyard: grave, graveyard, gy, yard
  banished: banished zone, rfg, rfp
  deck: deck, top of the deck, top of deck, extra deck, extra
  field: field, board, side, side of the field
  empty: empty field, empty board, open field, an empty field, an empty board, an open field
TRAIT:
  position=set: facedown, face down, fd
  position=face-up: faceup, face up
  position=attack: attack position, attack mode, atk position, atk mode, in attack position, in attack mode, in atk, face up attack position, from attack position
  position=defense: >-
    defense position, defense mode, def position, def mode, in defense, in def, in defense position, in defense mode, defence position,
    in defence, from defense position, from defense, defense, face up defense position, face up defense
  size=bigger: bigger, stronger, larger, more strong, big
  size=smaller: smaller, weaker, small
STAT: {atk: "atk, attack points", def: "def, defense points", level: "level, lv, lvl", life: "life, lp, life points, lifepoints"}
KIND:
  normal: vanilla
  fighter: guy, dude, creature, minion, beater, body, monster it battles
  attacker: attacker, attacking monster
  card: card
  support: backrow, back row, spell or trap, spell trap, st
PART:
  effect: effect, eff, effects, ability, flip effect, ignition effect, own effect, activation, boost, pump, trigger effect, quick effect, buff, trap lock, lock
  damage: damage, dmg, battle damage, burn damage, piercing damage, effect damage
  direct-attack: direct attack, direct hit
  priority: priority, prio, ignition priority
  destroy: destruction
VERB:
  pass: pass, pass priority
  drop: drop
  use: use, play, cast, slam, fire off, go for
  activate: activate, declare
  chain: chain, respond with, answer with, respond, answer, react with
  usable: usable, useable, live, chainable, playable, activatable
  pay: pay
  summon: summon, come down, come out
  normal-summon: normal summon, ns, tribute summon, normal
  special-summon: special summon, ss, special, contact, contact into, contact fuse, cheat out
  synchro-summon: synchro summon, synchro, sync, make, go into, synchro into, synchro for, sync into, sync for, tune into
  flip-summon: flip summon
  revive: >-
    revive, bring back, bring, bring out, come back, float, float into, recruit, go get, pull, pull out, reborn, resurrect,
    reanimate, spawn
  tag: tag, tag out, tag into
  set: set, tribute set
  flip: flip, flip up, flip over, reveal
  turn: change position, change battle position, switch position, change its position, change its battle position, switch to defense
  attack: >-
    attack, attack into, swing, swing at, swing into, swing with, declare an attack, declare an attack on, ram, battle, fight, crash, crash into,
    crash with, ram into, run into, poke, go in with
  beat: beat, run over, beat over, attack over, swing over, win the battle
  lose: lose the battle, lose to, suicide, suicide into
  connect: connect
  destroy: destroy, pop, kill, nuke, blow up, wipe, snipe, blow
  die: die, dead, is dead
  survive: survive, stay, stay on the field, live through
  save: save, protect, dodge
  hit: hit, affect, work on, work against, catch
  banish: banish, remove, remove from play, exile
  bounce: bounce, return
  spin: spin, shuffle
  discard: discard, pitch, ditch, rip, toss
  tribute: tribute, sac, sacrifice, trib, sack, release
  send: send, dump, go, end up, move
  leave: leave the field, leave field
  mill: mill
  steal: steal, take control of, snatch, take control
  take: take, eat
  search: search, search for, search out, add, tutor, fetch, grab
  draw: draw
  burn: burn, deal, inflict, pierce
  gain: gain
  equip: equip, attach, put, absorb, suck up
  halve: halve
  negate: negate, cancel
  stop: stop, prevent, block, shut off, shut down, turn off
  let: let
  target: target, pick, choose, select
  trigger: trigger, proc
  work: work, go off, apply, go through, go thru, do anything, happen, do its thing
  resolve: resolve
  replay: replay
  have: have, have got, control, own
  hold: hold
  priority: call priority, call prio
  miss: miss timing, miss the timing, miss its timing
  link: start a chain, use the chain, go on the chain, make a chain, take a chain link, create a chain, form a chain, make a chain link
  mandatory: mandatory, forced, compulsory
  optional: optional
  cost: a cost
  once: once per turn, once a turn, a once per turn, opt
  speed: spell speed
  exist: exist, a thing
# The end of a stretch asks for the order of a chain if it has only these words, begins with one of the first, and fits the last.
ORDER:
  opening: what whats which who whos whose how hows in give list state can chain order cl1 from
  words: >-
    is are the on of to go goes went first second link links cl2 cl3 1 2 3 built build ordered stack stacked do does they them those these
    effect effects one ones two three me write out please pls someone i we have enter and look like new it this that top be will would
    triggers trigger both a end up get put so exactly supposed should
  key: '\b(order|ordered|stack|stacked|cl1|link 1)\b|^(what|which|who|how|give|list|state)\w* .*\bchain\b'
# A word that is typed so, or else has that meaning, must leave one of these traces on the board. A time must be reached.
TRACES:
  attack: attack atk
  beat: attack
  lose: attack
  connect: attack
  battle: attack battle
  priority: summoned
  cost: cost
  direct: direct
  direct-attack: direct
  chain: answer
  chained: answer
  answering: answer
  revive revives revived reborn resurrect reanimate: graveyard banished
  graveyard: graveyard to-graveyard
  hand: hand to-hand
  deck: deck reserve to-deck
  banished: banished
  position=set: position=set set turned
  position=defense: position=defense position=set turned change_position summoned position
IRREGULAR: >-
  paid pay, made make, took take, taken take, brought bring, came come, went go, goes go, ran run, sent send, drew draw, drawn draw, stole steal,
  stolen steal, lost lose, spun spin, swung swing, has have, had have, dealt deal, blew blow, blown blow, won win, sacced sac, dying die, held hold,
  chose choose, left leave, caught catch, fought fight, beaten beat
CONTRACTED: {im: i am, ive: i have, hes: he is, theyre: they are, teh: the, mine: my card, itd: it would, ill: i will, shes: she is, gotta: have to,
  theres: there is, 2k: "2000", 1k: "1000"}
