# English as it is used in questions about rules. Words are in lower case, without apostrophes. Their regular
# endings (-s, -ed, -ing) need no entry in `small`, `grammar`, `terms` and `chat`.

# Words that people leave out of a name.
small: a an and at by for from in into of on the to with

# Letters that are words, and so do not stand for the first word of a name.
letters: a i u w

grammar: >-
  about above after again against all almost already also although always am another any anybody anyone anything
  anyway are arent around as away back be because been before behind being below between both but can cannot cant could
  couldnt did didnt do does doesnt done dont down during each either else enough even ever every everyone everything
  few had has have having he her here hers herself hes him himself his how however i id if ill im instead is isnt it
  its itself ive just least less let many may maybe me might mine more most much must my myself neither never no none
  non nor not nothing now off once one only onto or other our out over own per same shall she should since so some someone
  something still such than that their theirs them then there these they theyre this those though through thru till too
  under unless until up upon us very versus vs was wasnt we were what whats when where whether which while who whos whose
  why will within without wont would yes yet you your two three four five six seven eight nine ten hundred thousand zero
  first second third last next twice half double

# Words that a question uses for their own meaning, whichever cards have them in their names.
terms: >-
  ability activate activation active add advance affect allow answer apply appropriate aqua archetype ask atk attach attack
  attacker attribute backrow bad ban banish banlist base battle beast beat begin beginning berserk best big block blocker
  blow board body bonus boost bounce break bring brought build burn calc calculation call came card case cast cause chain
  chance change charge check choice choose chose cl clear come condition contact continuous control controller copy
  correct cost count counter crash damage dark day dead deal deck declaration declare def defence defend defender defense
  destroy destruction die different dinosaur direct directly disappear discard divine dmg dragon draw drawn drew drop
  duel duelist earth effect empty end enemy equal equip era errata event exchange exile extra face facedown faceup fairy
  fast fiend field fight final fine fire fish fizzle flip float follower force form format free friend full fusion gain
  game gave gemini get give go goes gone good got grave graveyard guy gy hand happen heal help hero high hit hold ignition
  illegal infinite insect instant interaction interrupt judge keep kill know late leave left legal level life light limit
  line link list live long look loop lose loss lost low lp machine made magic main make mandatory match material mean mill
  miss mode modern monster move mp mp1 mp2 multiply name need negate negation new normal number old open opponent
  optional order original owner paid pass pay peek penalty phase pick pierce pile pitch place plant play player point pop
  position power prevent priority prio proper properly protect psychic put pyro question quick quickplay ram random read
  ready real reason recover recruiter recycle reduce release reload removal remove replace replay reptile reset resolution
  resolve respond response rest result return reveal reverse revive right ritual rock round rule ruling run ran said save
  say search searcher see segoc select selection send sent set shift show shuffle side single slot small soul special
  speed spell spellcaster spirit stack standby start state stats stay steal step stop strong substep summon supply survive
  swing switch synchro table tag take taken target tell text thing think thunder tie time timing token told took top total
  tournament trade trap trib tribute trigger try tuner turn type union use value wait want warrior water way weak win
  mark nomi offer restrict survivor swap
  wind window wing wipe word work wrong xyz zombie zone

# Games and formats, which have capitals without being cards.
formats: edison goat modern starlight

# Chat spellings, and first names that are one slip from a word of a card's name.
chat: >-
  afaik aka alright asap bc bro bruh btw coz cuz diff discord dude dunno eff edopro etc faq fyi gg gonna gotta guys haha
  hello hey hi hmm idk iirc imho imo irl kinda konami lmao locals lol meta mtg nah ngl nope ns nvm ocg ok okay omg op opp
  oppo otk pls plz ppl psct rfg rfp rn shud sim smh sorry ss st tbh tcg thanks tho thx tia tldr ty um ur wanna wat wtf ya yall
  ycs yeah yep ygo yo yugioh duelingbook reddit youtube
  aaron adam alex andy anna ben bob brian carl carlos chris dan daniel danny darren dave david derek eric gary greg jack
  jake james jane jason jean jeff joe john jon jose josh juan karl kate kevin kyle laura leo lisa luis luke marco marcus
  maria mario marty matt max mike nick pat paul pete peter randy ray rick rob ron ryan sam sandy sara sarah scott sean
  steve tim tom tony tyler zach

# What follows one of these is being played.
verbs-of-play: >-
  activate activates activated activating cast casts casting chain chains chained chaining drop drops dropped equip equips
  equipped flip flips flipped flipping normals play plays played playing resolve resolves resolved resolving sets
  set slam slams summon summons summoned summoning topdecks use uses used using

before-a-card: >-
  against does faceup facedown had has have her his my opponents opps their under versus vs w with controls control
  negate negates negated destroy destroys destroyed target targets discard discards discarded banish banishes revive
  search tribute tributes pitch

# What follows one of these did something, so a whole name of several words means its card.
before-a-cause: by off

before-a-name-or-verb: i he she we they you opp opponent to can and or then get gets got for into off by

verbs-of-cards: >-
  activates attacks destroys dies interaction left leaves mills negates resolves ruling rulings targets targeting triggers usable vs work
  works milled tributed banished banishes died

after-a-card: >-
  on it him my his her their in during effect eff is was up out set faceup active negate stop target
  destroy attack

definite: the that this his her their my its own

counts: two three 2 3 both second third other another

# Beside one of these, a word that many names share means any of those cards.
beside-a-group: >-
  a an another any no other only every each one extra new more two three all monster monsters card cards deck mirror player
  type token tokens

# Names of cards that are also things said of the rules. They mean a card only where they are played or have capitals.
plain-phrases: >-
  against the wind, aqua dragon, aqua spirit, big burn, block attack, card destruction, card shuffle, chain destruction,
  chain material, chain summoning, contact out, cost down, counter counter, dark fusion, double attack, double spell,
  double summon, dragon zombie, drop off, fairy dragon, forced back, give and take, hand destruction, infinite cards,
  last turn, last will, level down, level up, level warrior, level limit, negate attack, over limit, penalty game,
  remove trap, return zombie, stop defense, summon limit, synchro change, synchro control, triggered summon, union attack,
  water dragon, water spirit, trade in, last resort, back to square one, end of the world, after the struggle,
  the beginning of the end, simultaneous loss, combination attack, lucky chance

# Phrases that hold a card's name or nickname, and mean no card.
idioms: >-
  be honest, being honest, honest question, honest mistake, honest answer, honest opinion, an honest player, honest truth,
  in goat, in goats, goat format, goat rules, goat ruling, goat rulings, goat deck, goat control, play goat, playing goat, under goat,
  in starlight, starlight rules, starlight deck, play starlight, playing starlight, under starlight, the meta, meta deck,
  mirror match, mirror matches, the mirror match, plant mirror, frog mirror, blackwing mirror, lightsworn mirror,
  zombie mirror, hero mirror, saber mirror, glad mirror, machina mirror, fairy mirror, monarch mirror, to bait, as bait, in the mirror, in a mirror,
  was flipped last turn, was set last turn, was summoned last turn, was used last turn, was activated last turn, it last turn,
  rule book, rules book, by the book, in the book, book says, book say, a book about, good book, my book bag, dueling book,
  set last turn, summoned last turn, since last turn, from last turn, activated last turn, used last turn,
  played last turn, dropped last turn, flipped last turn, equipped last turn, resolved last turn, chained last turn,
  a call, judge call, call a judge, call the judge, call judge, judges call, my call, your call, his call, right call, wrong call,
  bad call, good call, close call, call that, call priority,
  call it a, call it that, call it right, call it wrong, call it heads, call it tails, you call it, they call it, call heads, call tails,
  zero atk, zero attack, zero def, zero defense, zero damage, zero life, zero lp, zero cards, zero monsters, zero counters,
  zero darks, zero lights, zero spells, zero traps, zero backrow, zero tokens, zero tuners, zero plants, zero zombies,
  zero heroes, zero waters, zero idea, to zero, at zero, is zero, as zero,
  in charge, question mark, minute mark, in return, return to, return it, its controller, the controller,
  my reasoning, your reasoning, his reasoning was, his reasoning is, their reasoning, the reasoning, what reasoning,
  reasoning behind, my brain, brain fart, no brainer, in a rush, to rush, my cat, good lad,
  dad says, dad said, dad thinks, dad plays, dad and i, playing my dad, playing with my dad, asked my dad,
  is compulsory, it compulsory, not compulsory, or compulsory, effect compulsory, compulsory effect, compulsory trigger,
  a miracle, down the road, dust settles, down the drain, trap heavy, monster heavy, spell heavy, backrow heavy,
  legacy format, legacy support, stun deck, macro deck, life swap,
  rose token, rose tokens, one for one trade, a one for one, a 1 for 1, trade in my, trade in his,
  light and dark, a light and a dark, light or dark, chain question, timing question, rules question, quick question,
  time wizard format, sea serpent, sea serpents, serpent type, starlight form, was malicious, not malicious, malicious intent
