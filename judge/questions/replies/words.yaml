# How players talk, for ranking. Nothing here decides an answer.

# Words that tell one ruling from another no better than chance.
ignored: >-
  a about actually after again all also am an and any anyway are as at b be because been before being both but by can card cards
  could did do does doing dont else even exactly explain for from get gets go goes going got guy had happen happens has have he hello help her here hers hi him his
  how i if im in interact interaction into is it its judge just know let like may me mine my no not now of off ok okay on once one only opp opponent
  opponents opps or other our out over player players please question really right ruling say says she should so some someone still
  such than thanks that thats the their them then there these they thing this those to too u under up us use used uses using very vs wants
  was we were what whats when where whether which while who why will with work works would yeah yes yet you your

# One idea, and the ways to say it. A phrase may stand under several.
ideas:
  activate: activates, activation, trigger, triggers, go off, goes off, proc, procs, fire, slam, slams, drop, drops, dropped
  atk: attack points, stats, boost, boosted, buff, halve, halved, halves, gains, def, how big, pump
  attack: swing, swings, ram, rams, ran over, run over, runs over, crash, crashed, crashes, hit, hits, beat, beats, attacker, battle, battles, battled, fight, fights, connect, connects
  banish: remove, removes, removed, rfg, rfp, remove from play, exile, exiled, removal, banishment
  battle-phase: battle phase, bp
  chain: chained, chains, respond, responds, response, in answer, answer, answers
  control: steal, steals, stole, stolen, take control, took, go back, goes back, give back, changes sides, snatch
  cost: pay, pays, paid, paying, as a cost
  counter: counters
  damage: dmg, burn, burns, life points, lp, life
  damage-calculation: damage calculation, damage calc, dmg calc, calc, calculation
  damage-step: damage step, dmg step, ds, damage calculation, damage calc, dmg calc, substep, sub step
  deck: library
  defense: defence, defense position, def position, defending, defender, to def, in def
  destroy: destroyed, destruction, kill, kills, killed, die, dies, died, dead, pop, pops, popped, nuke, nukes, wipe, blow up, blows up, survive, survives
  direct: directly, direct attack
  discard: pitch, pitches, pitched, ditch, toss, rip, rips, dump
  draw: draws, drew, drawn
  empty: no monsters, no cards, nothing, none, left in, short, alone, lone, only one
  end-phase: end phase, ep, end of turn, end of the turn
  equal: same atk, same attack, same spirit, tie, ties, tied, crash, crashed, crashes, each other
  equip: equipped, equips, attach, attached
  face-down: facedown, facedowns, face down, face downs, flipped down, flips it down, set, booked, book, fd
  face-up: faceup, face up
  field: board, backrow
  flip: flipped, flips, flip summon, flip summoned, flip effect
  graveyard: gy, grave, graves, yard, graveyards
  hand: hands
  link: chain link, cl, cl1, cl2, cl3, link 1, link 2, order, first, segoc, simultaneous, together, same time
  loop: loops, infinite, endless, forever, for ever
  lose: loses, lost, win, wins, deck out, decked
  main2: main phase 2, mp2, main 2, second main
  mandatory: must, have to, has to, forced, optional, choose not, choose to, rather, decline, refuse
  mill: mills, milled, milling, top of the deck
  miss: misses, missed, missing, miss timing, timing, last thing
  negate: negated, negates, negation, stop, stops, stopped, cancel, cancels, fizzle, fizzles, without effect
  normal-summon: normal summon, normal summoned, normal summons, normals, ns, normaled
  own: my own, your own, his own, its own, itself, himself, herself, that same, the same one
  pierce: piercing, pierces, trample
  priority: prio, ignition, before my opponent answers, at once, right away
  ignition: ignition effect
  proper: properly, correctly, correct way, legit, own way, procedure, nomi
  replay: replayed, replays, redeclare
  return: bounce, bounces, bounced, spin, spins, returned, returns, back to hand
  revive: bring back, brings back, brought back, come back, comes back, came back, revived, revives, revival, reborn, special summon, recur
  room: zone, zones, slot, slots, space, full, five monsters, 5 monsters
  search: searches, searched, add, adds, added, fetch, tutor, grab
  special-summon: special summon, special summons, special summoned, ss, specials, float, floats, recruit, recruits
  start: starts, begin, begins, starting
  standby: standby phase, sp
  synchro: sync, syncs, synchros, synchroed, tune, tuner, material, materials
  tag: tag out, tags out, tagged, tag in, tagging
  target: targets, targeted, targeting, pick, picks, picked, chosen, select
  token: tokens, fluff, fluffs, goats, sheep
  tribute: trib, tribs, tribbed, tributed, tributes, tributing, sac, sacrifice, release
  twice: again, second, two, 2, double, stack, stacks, third, both, once per turn, opt, multiple, another, copies

# Patterns, tried in order on the question without its punctuation. The first that is found gives its kind.
kinds:
  order: \b(what|which) order\b|\bin order\b|\b(which|who|whos|whose|what)\b.*\b(first|cl ?\d|link \d)\b|\bchain (built|go|order|from link)\b|\bwhats (the chain|cl ?1|link 1)\b|\border of\b
  number: \bhow (much|many|big|high)\b|\bwhats? (is |will be )?(\w+ ){0,4}(atk|attack|def|defense|level|spirit)\b
  why: \bwhy\b|\bhow come\b
  when: \bwhen (exactly|can|do|does|is|am|may|must|will|should)\b|\bwhens\b|^when in\b|\b(which|what) (moment|point|phases?|step)\b
  outcome: \bwhat happens\b|\binteract|\bhow does (this|that|it) (\w+ )?(resolve|work|go)\b|\b(where|who) (does|do|takes|gets|goes)\b
  rule: \b(explain|eli5|define|meaning)\b|^(what|whats|how does|how do)\b|\bwhich (type|kind)
  yes-no: \b(can|cant|could|may|does|doesnt|do|is|are|will|must|right|legal|allowed|ok|yeah)\b

# What is no question about the rules, as patterns on the question without its cards, and what to say to it.
not-rules:
  "Penalties and conduct are for the event's policy and its head judge.": >-
    \b(penalt\w+|game loss|match loss|disqualif\w+|dq|slow ?play\w*|stall(ing|ed)|cheat\w*|marked (cards?|sleeves?)|sleeves?|tardy|tardiness
    |(give|get|issue|deserves?|gets) (\w+ )?(an? )?warning|(minutes?|mins?|showed up|arrived?|shows up) late|deck ?lists? (error|was|is|has)|prox(y|ies)
    |time (is |was )?called|end of round|overtime|unsporting|rule ?shark\w*|top cut|tie ?breakers?|entry fee|takebacks?|take backs|take back (a|my|his|her|their|the) (play|move|attack))\b
  "The tool knows no prices.": >-
    \b(prices?|priced|worth (right now|now|these days|buying|money|anything)|how much (is|are) .* worth|dollars?|usd|euros?|bucks|buy|buying|sell|selling
    |(secret|ultra|ultimate|ghost|super) rares?|(1st|first) ed\w*|rarity|reprint\w*|cheap(er|est)?|expensive|tcgplayer|cardmarket|fake|psa|graded)\b
  "The tool gives no advice on decks or play.": >-
    \b((should|shud|shld|do|to) (i |you |u )?(side|main(?! ?(phase|\d))|cut|craft|build)|side (in|out|vs|against)|siding|(best|better|good|strongest|budget) (\w+ )?(decks?|builds?|lists?|techs?|side)
    |tier (list|\d)|(the|this|current|still|most) meta|meta (decks?|calls?|game|picks?)|match ?ups?|(which|what) deck|how many (\w+ ){0,3}(should|shud|would|do) (i|you|u) (run|main)|how many (\w+ ){0,3}(should|shud) i play|worth (running|playing|maining|siding)|(should|shud) i run|rate my|any good|viable)\b
