# The words of `question.lark`: TERMINAL, then MEANING, then its phrases. A verb is given in one form and known in all.
# Cards, kinds, properties, phases and timing points come from the ruleset. Any other word leaves its stretch unread.
IGNORED:
  "": >-
    still, just, really, actually, even, ever, also, too, as well, already, please, pls, plz, hey, hi, hello, yo, hi all, quick question, question,
    ruling, judge, thanks, thx, ty, lol, lmao, um, basically, simply, anyway, anyways, at all, or not, or what, or no, or nah, exactly, successfully,
    legally, technically, suppose, wait, btw, right now, rn, currently, here, manually, automatically, in general, like normal, as normal, as usual,
    being, earlier, at least, in this format, get to, gets to, able to, allowed to, try to, tries to, tried to, decide to, decides to, attempts to,
    gonna, going to, gets a chance to, kindly, all the same, for free, been, now, ok so, okay so, hi guys, hey guys, bro, pretty sure, normally, or
    something, too late, as intended, in this case, at once, at the same time, simultaneously, with no other effects, so far, obviously, of course,
    and who takes it, nothing is chained, no response, no responses, no one responds, with no response, around, yet, very, instead, by then, either
    way, for real, on its own, by itself, in total, total, say, lets say, in time, literally, definitely, certainly, clearly, apparently, anymore, any
    more, any longer, eventually, finally, afterall, after all, altogether, overall, all together, in all, combined, manage to, manages to, managed
    to, decided to, opts to, proceeds to, free to, permitted to, supposed to, attempt to, attempted to, trying to, plans to, plan to, intends to, no
    chain, nothing chained, without response, nobody responds, and nothing is chained, at this point, at the moment, for the first time, as expected,
    like usual, as written, regardless, nonetheless, nevertheless, however, sadly, unfortunately, luckily, randomly, tbh, imo, fyi, ngl, bruh, mate,
    sir, folks, haha, omg, hmm, uh, oh, well, yeah so, alright, so basically, q, quick q, goat q, rules, rules question, ruling question, beginner
    question, good evening, good morning, thank you, cheers, in advance, i know, in the mirror, in the mirror match, mirror match, at any point, the
    whole time, random, otherwise, this time, that time, just now, first of all, as always, together, for good, anywhere, totally, beforehand,
    by the time, of each, or whatever, for the max, in between, myself, for a second, in goats, whole, fresh, useless, real, auto, regular, so basically,
    instead of that, get around to, for once, straight up, in the first place, alone, straight, goats, under goat rulings, goat rulings, under goat rules, starlight duel, in a starlight duel, in the
    starlight game, y n, stupidly, blind, blindly, accidentally, foolishly, immediately after that, at the end of all that, after all that,
    when all is said and done, please tell me, tell me, cute idea, elect to, elects to, choose to, chooses to, chose to, have a chance to, has a
    chance to, get a chance to, get the chance to, have time to, has time to, given the chance to, final, in resolution, for me, completely, entirely,
    fully, safely, happily, promptly, naturally, deliberately, on purpose, correctly resolves, truly, seriously, honestly though, perhaps, maybe, possibly
CHATTER:
  "": >-
    sorry, noob, newbie, new here, new to, locals, silly, dumb, stupid, dispute, argument, argued, confused, confusing, help, quick one, different
    one, another one, one more, last one, tournament, tourney, english, everyone, morning, evening, thank, appreciated, advance, idk, not sure,
    unsure, dueling book, db, sim, last night, yesterday, rusty, returning, scenario, situation, game, match, curious, wondering, clarify,
    clarification, urgent, table, round, honestly, weird, odd, beginner, discord, server, friend, brother, shop, store, video, wiki, forum, reddit,
    asking, ask, asked, answer me, doubt, bug, bugged, glitch, cheating, cheated, bet, settle, debate, arguing, format, otk, mirror
HEARSAY:
  says: >-
    says, said, claims, claimed, insists, insisted, thinks, think, thought, argues, told me, tells me, heard, swears, reckons, say that, is saying,
    argued that, believes, is telling me, keeps saying, told us
  though: even tho i cant, even though i cant
WANT: {"": "want to, wants to, wishes to, wish to, wanted to, wanna, would like to, is about to, about to, i would like to"}
MOTIVE:
  to: just to, only to, purely to, simply to, hoping to, in the hope to, in order to, mainly to
  for: just for, only for, purely for
  own: >-
    to deck him out, to deck them out, to deck out, to bait, to bait it, to thin, to thin my deck, to shuffle my deck, to get rid of it, to get it out of my hand, to free up a
    zone, to free a zone, to make room, to clear a zone, to be safe, for fun, for value, for no reason, to stall, to bluff, as a bluff, for game, for
    lethal
  rest: >-
    asking because, asking since, matters because, it matters because, i would rather, i only want, i just want, just want, just wanna, i just need,
    just need, i only need, i dont want, i do not want, dont want, i mean, wondering if, my plan is, the plan is, the idea is, the point is
# What is said of a card's text, and not of the board.
BELIEF:
  "": >-
    counts as, also counts as, count as, treated as, unaffected by, immune to, aimed at, do nothing, does nothing, would do nothing, never comes over,
    mandatory anyway, not a cost, not an effect, not a summon, not a synchro summon, not a special summon, not a normal summon, not targeting, non
    targeting, doesnt target, does not target
LIMIT: {"": "just that, only that, just it, only it, just him, just this, just those, just these"}
BECOMES: {"": "go up to, go down to, go to now, become, end up at, end up with, drop to, sit at"}
LEGAL_TARGET: {"": "a legal target for, a valid target for, legal targets for, a legal target of, a valid pick for, a legal pick for, a valid choice for, a valid target of"}
WISH:
  "": it wont let me, sim wont let me, the sim wont let me, db wont let me, it doesnt let me, it wouldnt let me
PLAYER:
  A: i, me, you, u, we, either of us, myself, a player, player a, p1, player 1, a duelist, the turn player, turn player
  B: >-
    opp, op, oppo, my opp, the opp, opponent, my opponent, the opponent, your opponent, player b, p2, player 2, the other guy, the other
    player, my friend, other guy, b, enemy, the enemy, my enemy, rival, my rival, the other person, my buddy, my brother, the guy, the opposing player
  they: they, them
  he: he, him
  each: each player, we each, we both, both players, both of us, everybody
  any: either player, anyone, anybody
  first: the player going first, the first player, the starting player
OWNER:
  A: my, your, ur, our, one of my, player as, p1s
  B: >-
    their, opps, opponents, my opps, my opponents, the opponents, your opponents, one of his, one of their, player bs, the other players, bs, of
    my opponent, enemys, the enemys, my friends, the opps, p2s, opposing, an opposing, an opponents
  he: his
  mine: my own, your own, one of my own
  own: their own, his own, own, player as own, player bs own
  its: its, its own, her own
PRONOUN:
  it: it, she, her, this, that, that one, this one, the card, that card, this card, that same card, the thing, that thing
  itself: itself, herself, himself
  both: >-
    both, they both, both of them, them both, each other, the two monsters, all of them, the two, the two of them, both monsters, both cards, the pair
  one: >-
    one of them, one of those, one of these, either of them, either one of them, either one, one of the two, one of the targets, one of his targets,
    one of my targets
  copy: another one, the next one, another copy, the next copy, a second one, a third, the third, the copies, the other copy, a second copy
  any: everything, something, anything, a card, cards, stuff, a card of his, things, something else
ARTICLE:
  a: a, an, any, some, a new, either
  the: the, these, those, the new, that same, the same, the very same, this same, the very
  another: another, a second, second, 2nd, a 2nd, other, a different, another copy of, a copy of, a second copy of
  only: last, the only, only a, only one, just one, a lone, lone, nothing but, exactly one
  "no": no, zero, an empty, no other, no more, not a single
NUMBER: {"1": one, "2": "two, double, a pair of", "3": three, "4": four, "5": five, "6": six, "7": seven, "8": eight, "9": nine, "10": ten}
AND: {and: "and, n, plus, along with, together with, as well as"}
LINK:
  so: but, so, though, tho, and so
  then: then, and then, next
  later: >-
    later, afterwards, afterward, after that, after the chain, after it resolves, once it resolves, later that turn, later in
    the turn, after that resolves, after the chain resolves, once the chain resolves, when the chain ends, after the chain ends, after this, later on,
    later in the same turn, later this turn, following that, subsequently, after resolution
  if: if, when, while, as soon as, even if, even when, whenever, whilst, the moment, as long as, provided, assuming, in case
  though: even though, even tho, although, since, because, cause, cuz, bc, coz, given, given that, seeing as, considering
  after: after, after being, once, right after
  turn: the same turn that, the turn that
  before: before
  that: which, thats, who, a that
ASKS:
  can: can, could, may
  does: does, do, did, will, would
  denied: cant, can not, cannot, couldnt, doesnt, dont, wont, isnt, shouldnt, wouldnt, arent, does not, do not
MAY:
  "": >-
    am i allowed to, am i able to, is it legal to, is it possible to, is it ok to, is it okay to, is it allowed to, it is possible to, it is possible,
    is possible to, is possible, is it possible, legal to, ok to, possible to, is it fine to, am i even allowed to, am i still allowed to, am i free
    to, is it still possible to, is it still legal to, is it even legal to, am i still able to, is it permitted to, is it valid to, is there a way to,
    any way to, is there time to, is there still time to, is there a window to, is there a chance to, am i permitted to, is it acceptable to
EXISTS: {"": "there is, there are, there was, there were"}
THERE: {there: "is there, will there be, does that cause, does it cause, does this cause, are there, was there, is that a"}
TAG:
  can: >-
    yes or no, can he do it, can i do it, legal, allowed, ok, okay, fine, possible, is that legal, is this legal, is it legal, is that allowed, is
    this allowed, is it allowed, is that ok, is that okay, is this ok, is it ok, is that fine, is that possible, is it possible, can i do that, can i
    do this, can he do that, can he do this, can they do that, can you do that, can player b do that, can player a do that, thats fine, thats legal,
    thats fine right, thats legal yeah, is that a legal activation, is that a legal synchro, is that a legal play, is that a legal move, is this a
    legal play, should it be allowed, is he allowed to do that, am i allowed, is he allowed, was that legal, legal play, is that valid, is this
    permitted, is that permitted, legal activation, is that enough, is that true, works, is that activation legal, is that a thing, is that an option, legal target, valid target,
    is that a legal target, is that a valid target, is it a legal target, does this trick work, thats a legal spot, valid, is that acceptable
  does: right, correct, yeah, yes, is that right, is that correct, true, does that work, does this work, doesnt it, dont i, dont they, doesnt he, isnt it, wont it, yea, ya, yup, y
OPEN:
  outcome: >-
    what happens, what happen, what will happen, what happens next, what happens then, how does it resolve, how does this resolve, how does that
    resolve, how does the chain resolve, who wins, who dies, what is the result, whats the result, result, what then, then what, what now, how does
    that work, how does this work, how does it play out, how does this play out, what is the outcome, what happens now, what happens here, whos left,
    who is left, who survives, how does this go, how does it end, how does that play out, what happens after, what is the ruling, whats the ruling,
    whats the outcome, how does this end
  order: which resolves first, what resolves first, which one resolves first
  amount: how much, how many, how much is, how much total
  value: whats, what is, what will be, what are
  size: how big is, how big does, how big, how strong is, how strong, how high is, how large is
  when: when exactly, whens, at what point, at which point, in which moment, at what time
IS: {is: "is, are, was, were, am, be"}
GET: {get: "get, gets, got, gotten, getting, receive, receives, want, wants, give, gives"}
TO: {to: to}
PREP:
  "on": on, onto, at, against, vs, versus, over, on top of
  into: into
  in: in, during
  with: with, via, w
  for: for, as the cost of, as the cost for, for the cost of
  by: by, off, off of, because of, due to, thanks to, as a result of
  through: through, thru, past
  from: from, out of
  of: of
  under: under, despite, next to, alongside, beside, in spite of
  answering: in response to, as a response to, in answer to, responding to, in reply to, in reaction to
FLAG:
  "not": not, never, didnt, hasnt, wasnt
  only: only
  first: first, cl1, as cl1, as chain link 1
  chained: >-
    cl2, cl3, as chain link 5, in response, in chain, as a response, as cl2, as chain link 2, as link 2, as cl3, as chain link 3, on the chain, in the same chain, as cl4, in
    reply, in answer, on top of that, as link 3, as link 4, as chain link 4, in the chain, mid chain
  direct: directly, direct
  twice: >-
    in both battles, twice, a second time, two times, more than once, multiple times, 2 times, once more, over and over, repeatedly, several times, a 2nd time,
    back to back, twice in a row
  once-more: again
  battle: in battle, by battle, in combat, by combat, through battle, in a battle, from battle, as a result of battle
  effect: by effect, by an effect, by a card effect, by card effect
  priority: using ignition priority, with priority, with ignition priority, w priority, with prio, w prio, on summon, right on summon, using priority
  at-once: right away, immediately, straight away, instantly, on the spot
  proper: properly, legit, correctly, in the correct way, the proper way, the right way, the normal way
  standing: sitting there, sitting, up, out, active, in play, in effect, on it, equipped, attached, in force
  back: back, away
  must: have to, has to, forced to, must, need to, required to, obliged to, obligated to, needs to
  left: left, remaining
  material: >-
    as material, as a material, as synchro material, as a synchro material, as the tuner, as tuner, as a tuner, as tribute, as a tribute, material,
    synchro material, as the tribute, for a synchro, for a synchro summon, as one of the materials, as one of its materials, as one of the tributes,
    as the material, as tributes, as materials, as the non tuner, as a non tuner
  cost: as a cost, as cost, for cost, for the cost, as the cost, as its cost, for its cost
  there: there, at that point, right then, in the same damage step, in the same battle, in one battle
  this-turn: >-
    this turn, that turn, the same turn, same turn, in the same turn, in one turn, in a turn, a turn, per turn, in this same battle phase, in the same
    battle phase, this battle phase, on the same turn, this same turn, that same turn, in that turn, in this turn, during this turn, in the same main
    phase, in that same turn, each turn, in a single turn
  just-arrived: >-
    the turn i set it, the turn it was set, the turn it is set, the turn it is summoned, the turn it was summoned, the turn i summon it, the turn you
    set it, the turn a monster was summoned, the turn i summoned it, the same turn it was summoned, on the same turn it was summoned, the same turn it
    is summoned, on the turn it was summoned, on the turn it is summoned, the same turn it was set, on the turn it was set, on the same turn it was
    set, the turn it comes out, the turn it came out, the same turn they come out, the turn it comes down
  last-turn: >-
    last turn, since last turn, from last turn, two turns ago, from before, a few turns ago, on a previous turn, the turn before, for a while, for
    ages, for a few turns, for several turns, a turn ago, turns ago, on an earlier turn, the previous turn, since before, on my last turn, on his last
    turn, for 2 turns, for 3 turns, for two turns, for three turns, for a couple of turns, for a couple turns, all game
  untributed: >-
    with no tribs, no tribs, with no tribute, with no tributes, without tribute, without tributes, without a tribute, without tributing, no tribute, no tributes, tributeless
  first-turn: on the first turn, first turn, on turn one, turn 1, on turn 1, going first
TIME:
  damage-step: damage step, dmg step, ds
  damage-step-start: >-
    once the damage step has begun, once the damage step starts, start of the damage step, start of damage step, start of the dmg step, start of dmg
    step
  damage-step-end: end of the damage step, end of damage step, end of dmg step
  damage-calculation: calculation, damage calc, dmg calc, calc, dmg calculation, damage calculation itself
  before-damage-calculation: before damage calc, before dmg calc, before calc, before the calculation
  after-damage-calculation: after damage calc, after dmg calc, after calc
  attack-declaration: declaration, declaration of the attack, declaration of attack, attack dec
  hand-limit: hand size, the hand limit, the hand size limit, hand size limit
  end-step: end of the battle phase, end of battle phase, end of bp, end of battle
  standby: standby, sp
  main: main phase 1, mp1, main 1, main, m1
  battle: bp
  main2: main phase 2, mp2, main 2, m2
  end: ep, end of turn, end of the turn
  turn: turn
ZONE:
  hand: hand
  graveyard: the gy, grave, graveyard, gy, yard, cemetery, graves, graveyards, discard pile, bin
  banished: banished zone, rfg, rfp, banished pile, removed zone, banishment
  deck: deck, top, top of his deck, top of my deck, top of their deck, top of the deck, top of deck, extra deck, extra, main deck, decks, library, fusion deck
  field: field, board, side, side of the field, fields, side of the board
  fighters: monster zone, monster zones
  empty: empty field, empty board, open field, an empty field, an empty board, an open field
TRAIT:
  position=set: down, facedown, face down, fd
  position=face-up: faceup, face up
  position=attack: >-
    attack position, attack mode, atk position, atk mode, in attack position, in attack mode, in atk, face up attack position, from attack position,
    atk pos, face up attack
  position=defense: >-
    defense position, defense mode, def position, def mode, in defense, in def, in defense position, in defense mode, defence position, in defence,
    from defense position, from defense, defense, face up defense position, face up defense, def pos, defence, defence mode, sideways
  size=bigger: bigger, stronger, larger, more strong, big, strong, huge
  size=smaller: smaller, weaker, small, weak, tiny, little
STAT: {atk: "atk, attack points, attack value, atk value, attack stat", def: "def, defense points", level: "level, lv, lvl", life: "life, lp, life points, lifepoints, life total, hp, lps"}
KIND:
  normal: vanilla
  fighter: monarch, fodder, guy, dude, creature, minion, beater, body, monster it battles, mon, mons, weenie, fatty, beatstick, boss
  material: materials
  non: non
  attacker: attacker, attacking monster
  card: card
  support: backrow, back row, spell or trap, spell trap, st, spells and traps, spell and trap, s t, spell trap card, backrow card
PART:
  effect: >-
    effect, eff, effects, ability, flip effect, ignition effect, own effect, activation, trigger effect, quick effect, trap lock, lock, fx, ignition,
    trigger ability
  damage: burn amount, damage amount, damage, dmg, battle damage, burn damage, piercing damage, effect damage, piercing, pierce damage, life point damage, lp damage
  direct-attack: direct attack, direct hit
  priority: priority, prio, ignition priority
  destroy: destruction
  type: type, attribute
VERB:
  pass: pass, pass priority
  drop: drop
  use: use, reuse, play, cast, slam, fire off, go for, fire, throw, throw down, play out, whip out, try, attempt
  activate: activate
  chain: chain, respond with, answer with, respond, answer, react with, react, reply with, counter with, hit back with
  usable: an option, available, flippable, a legal activation, a legal play, legal to activate, legal to use, usable, useable, live, chainable, playable, activatable
  pay: pay
  summon: summon, come down, come out, hit the field, arrive, enter the field, come in, land, peek
  normal-summon: normal summon, regular summon, ns, normal, nsummon
  tribute-summon: tribute summon
  special-summon: >-
    special summon, ss, special, contact, contact into, contact fuse, cheat out, contact fuse into, contact fusion, contact summon, spec, special out,
    fusion summon, fuse, ritual summon
  synchro-summon: >-
    synchro summon, regular synchro summon, regular synchro, synchro, sync, make, go into, synchro into, synchro for, sync into, sync for, tune into,
    tune
  flip-summon: flip summon
  revive: >-
    revive, bring back, bring, bring out, come back, float, float into, recruit, go get, pull, pull out, reborn, resurrect, reanimate, spawn, revival,
    recur, call back, summon back, bring in, fetch out
  tag: tag, tag out, tag into, tag in
  set: set, tribute set, lay down
  flip: flip, flip up, flip over, reveal, turn over, turn face up, flip face up, unset
  turn: change position, change battle position, switch position, change its position, change its battle position, switch to defense, switch
  attack: >-
    attack, attack into, swing, swing at, swing into, swing with, declare an attack, declare an attack on, ram, battle, fight, crash, crash into,
    crash with, ram into, run into, poke, go in with, declare attack, bash, smack, charge into, hit into, go into battle with, trade with
  beat: crush, run through, win, beat, run over, beat over, attack over, swing over, win the battle, walk over, roll over, get over, defeat
  lose: lose, lose the fight, lose the battle, lose to, suicide, suicide into
  connect: connect, get through, continue, go ahead
  destroy: destroy, get rid of, pop, kill, nuke, blow up, wipe, snipe, blow, field wipe, board wipe, take out, wipe out, clear, blast, smash, wreck, blow away
  die: go down, eaten, die, dead, is dead, perish, self destruct
  survive: survive, stay, stay on the field, live through, stick around, remain on the field, stay alive, stay around, safe
  save: save, protect, dodge
  hit: hit, affect, work on, work against, catch
  banish: banish, remove, remove from play, exile, remove from the game, remove from game
  bounce: bounce, return, pick up, take back
  spin: spin, stack, shuffle, shuffle back, shuffle away, tuck, top deck
  discard: knock out, discard, pitch, ditch, rip, toss, chuck, throw away
  tribute: tribute, sac, sacrifice, trib, sack, release, offer, tribute off, sac off
  send: send, dump, go, end up, move
  leave: leave the field, leave field
  mill: mill
  steal: steal, take control of, snatch, take control, gain control of, get control of, yoink, borrow, take over
  take: take, eat
  search: search, search for, search out, add, tutor, fetch, grab, look for, dig for, find
  draw: draw, topdeck
  burn: burn, deal, inflict, pierce
  gain: gain, heal
  put: put, place
  equip: equip, wear, attach, absorb, suck up
  halve: halve, cut in half
  boost: boost, pump, buff, power up, pump up
  transform: transform, evolve
  negate: negate, cancel
  stop: stop, bar, lock, prevent, block, shut off, shut down, turn off, disable, lock out, deny, forbid, switch off
  let: let
  target: aim at, point at, target, pick, choose, select
  trigger: fire its effect, trigger, proc, set off, kick in
  work: >-
    work, get around, go off, apply, go through, go thru, do anything, happen, do its thing, function, take effect, keep working, keep applying, have any effect,
    do something
  resolve: resolve
  replay: replay
  keep: keep
  declare: declare, call, name
  skip: skip
  look: look at, see
  win-duel: win the duel, win the game
  have: have, have got, control, own
  hold: hold
  priority: call priority, call prio
  miss: miss timing, miss the timing, miss its timing, lose timing, lose the timing
  link: start a chain, use the chain, go on the chain, make a chain, take a chain link, create a chain, form a chain, make a chain link
  mandatory: mandatory, forced, compulsory
  optional: optional
  cost: a cost
  once: once per turn, once a turn, a once per turn, opt
  speed: spell speed
  exist: exist, a thing
# The end of a stretch asks for the order of a chain if it has only these words, begins with one of the first, and fits a key.
ORDER:
  opening: what whats which who whos whose how hows in give list state can could chain order cl1 from where is tell put sequence someone please
  words: >-
    are the on of to go goes went first second link links cl2 cl3 1 2 3 built build ordered stack stacked do does they them those these
    effect effects one ones two three me write out please pls someone i we have enter and look like new it this that top be will would
    triggers trigger both a end up get put so exactly supposed should all correct right proper for you
    arranged formed form sit where each numbers number bottom full way round around other then than must in put them between
    chained chains or third last each there here please sequence at damage step during when activate activated come comes pick choose my his
    real actual actually lay things placed their CARD burn search revive counter discard draw mill pop tokens
  keys:
    - '^(?!.*CARD|is )(.*\b(order|sequence|links|ordered|stack|stacked|cl1|link 1|first link)\b|(chain from|wh|how|give|list|state|tell|could you)(?!.* can ).*\bchain(ed)?\b)'
    - '^(chain order|order|(wh|in wh|is .* or ).*\b(order|cl1|link 1)\b)'
IRREGULAR: >-
  paid pay, made make, took take, taken take, brought bring, came come, went go, goes go, ran run, sent send, drew draw, drawn draw, stole steal,
  stolen steal, lost lose, spun spin, swung swing, has have, had have, dealt deal, blew blow, blown blow, won win, sacced sac, dying die, held hold,
  chose choose, left leave, caught catch, fought fight, threw throw, thrown throw, found find, kept keep, chosen choose, beaten beat, ate eat, wore wear
CONTRACTED: {im: i am, ive: i have, hes: he is, theyre: they are, teh: the, mine: my card, itd: it would, ill: i will, shes: she is, gotta: have to,
  theres: there is, itll: it will, hed: he would, shed: she would, theyd: they would, theyll: they will, id: i would,
  lv4: level 4, lv3: level 3, lv2: level 2, lv5: level 5, lv6: level 6, synchrod: synchroed, gave: got,
  "+": and, "&": and, "=": into, weve: we have, youre: you are, theyve: they have, 2k: "2000", 1k: "1000"}
