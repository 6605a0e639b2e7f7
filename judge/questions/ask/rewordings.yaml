# Ways of speaking, each with a plainer one that the grammar reads. They are applied in order to the question's words, in
# lower case, without apostrophes and with a space round each stop. A pattern is a regular expression over whole words.
# <card> is any name of a card in the ruleset, <time> any phase, step or timing point, and the rest are under `classes`.
classes:
  who: i|he|they|you|we|opp|my opp|my opponent|the opponent
  whose: my|his|their|your|opps|my opps|my opponents|the opponents
  life: life points|lifepoints|life|lp
  start: (?:^|(?<=[.,;:?!] ))
  stop: (?= [.,;?!]|$)
  end: (?:[ ?.!]*$)
  fine: ok|okay|fine|legal|allowed|possible|good
  a-card: (?:(?:my|his|their|your|the|an?) )?(?:<card>|monster|follower|attacker)|it|them|her
  chain: '(?:start|starts|use|uses|create|creates|make|makes) (?:a|the) chain(?: link)?'
rewordings:
  # Short forms
  - ['w o', without]
  - ['w', with]
  - ['b c|bc|cuz|coz|bcuz', because]
  - ['thats', that is]
  - ['ill', i]
  - ['gonna|going to(?= (?:attack|summon|use|activate))', about to]
  - ['quickplays?', quick play]
  - ['something else', another card]
  - ['wanna', want to]
  - ['(ns|ss|tt|mst|bth) d', '\1ed']
  - ['very (first)', '\1']
  - ['(?:in|under) (?:this|that|the) (?:format|era|ruleset)|back then|anymore|any more', '']
  # Ways to ask
  - ['<start>is it (?:true|correct|right)(?: that)? (.+?)<end>', '\1 , right ?']
  - ['(?:, )?(?:that|it|this) is (?:still )?(?:<fine>)(?: ,)? right<end>', ', is that legal']
  - ['(?<=[.,] )(?:still )?(?:<fine>)(?= \?$|$)|is (?:that|this|it) (?:still )?(?:<fine>)<end>', is that legal]
  - ['(?<=[.,] )can (?:<who>)(?: do (?:it|so))?<end>', is that legal]
  - ['(?<=[.,] )(?:is )?(<card>) (?:still )?(?:<fine>|live)<end>', 'is \1 usable']
  - ['(?<=[.,] )(?:any |still )?(tokens|a replay|replay) \?$', 'do i get \1']
  - ['<start>(?:is (?:it|that) |do i have )?enough(?: (?:<life>))? to', can i]
  - ['<start>is (<card>) (?:still )?(?:ok|okay|fine|good)', 'is \1 usable']
  - ['is it (?:<fine>) (?:for me )?to', can i]
  - ['is (?:there (?:still )?)?((?:ignition )?(?:priority|prio)) (?:still )?(?:a thing|a rule|real)', 'do i have \1']
  - ['does ((?:ignition )?(?:priority|prio)) (?:still )?exist', 'do i have \1']
  - ['^(?:can i make )?(<card>) (with|using) (.*(?:tuner|material).*is that legal)', 'i make \1 \2 \3']
  - ['(?:, )?even if it (?:does|would do|will do) nothing', '']
  - ['is (<card>) (?:an? )?(?:spell )?speed (\d)(?: (?:card|effect))?', 'does \1 have speed \2']
  - ['(?:an? )?(?:spell )?speed (?:1|one) (?:card|spell|effect)|an? (?:spell )?speed 1', a normal spell]
  - ['(?:an? )?(?:spell )?speed (?:2|two) (?:card|trap|effect)|an? (?:spell )?speed 2', a normal trap]
  - ['(?:an? )?(?:spell )?speed (?:3|three) (?:card|trap|effect)|an? (?:spell )?speed 3', a counter trap]
  - ['does (?:special )?summoning (<card>)(?: from (?:the |my )?hand)?(?: (?:by|with|via) its (?:own )?effect)? (<chain>)', 'does \1s summon \2']
  - ['(stops?|prevents?) ((?:(?:<whose>) )?<card>) from (search|draw|attack|mill|float)ing<stop>', '\1 the \3 of \2']
  - ['does ([^,.?]+) count as a cost', 'is \1 a cost']
  - ['(stops?|prevents?) ((?:(?:<whose>) )?<card>) from being ((?:normal |special |synchro )?summon)ed<stop>', '\1 the \3 of \2']
  # Times
  - ['after (?:using|activating)', after i use]
  - ['(?:once|after|when|if) (?:the )?(<time>) (?:has |is )?(?:already )?(?:begun|began|begins|started|starts|under way|underway)', 'during \1']
  - ['(?:we are|we have reached|we reach|we get to|we go to|we move to|we enter|it is|its|i am|im)(?: already| still| now)?(?: in| at)? ((?:(?:the|<whose>) )?(?:<time>))', 'during \1']
  - ['(?:in |during )?(?:that|the|this) same (<time>)|(?:in |during )?this (<time>)', 'in the \1\2']
  - ['(?:once|after|when) (?:the|that) (?:whole )?chain (?:is done|is over|resolves|has resolved|resolved|ends|finishes)', after resolving]
  - ['before (?:it|(?:its|the|his|her|their) (?:trigger|effect|trigger effect)) (?:even )?(?:activates|can activate|is activated|(?:goes|is put|can go) on (?:the )?chain)', ahead of its trigger]
  - ['(?:as|at|on|in) (?:chain link |cl ?|link )(?:2|two)', as link two]
  - ['(?:if|when) (?:i|you) (?:go|am going|are going) first|if im going first', going first]
  - ['(?:on |in )?(?:my |your |the )?(?:first turn|turn 1|turn one) going first|going first(?: ,)? (?:on |in )?(?:my |the )?(?:first turn|turn 1|turn one)', on the first turn]
  - ['(?:[.,?] )?(?:it was|i) set(?: it)? (?:last turn|a turn ago|on an earlier turn|the turn before)<end>', ', it is set']
  - ['(<card>|trap|spell|quick play|monster) (?:that |which )?(?:i |was )?set (?:last turn|a turn ago)', 'set \1']
  - ['(<who>) set (?:an? |my |his |their )?(<card>|trap|quick play|monster) (?:last turn|a turn ago)', '\1 have a set \2']
  - ['(<who>) (?:normal )?summoned (<card>|a monster) (?:last turn|a turn ago)', '\1 control \2']
  - ['later (this|that) turn', '\1 turn']
  # Where cards are
  - ['on (<whose>) side(?: of the (?:field|board))?', 'on \1 field']
  - ['(?:that|which) is (?:already )?(?:out|up|on the field|on board|in play)', on the field]
  - ['(<whose>) only (monster|follower) is (?:an? )?((?:set )?<card>)', '\1 \3 is \1 only \2']
  - ['(?:only|just) (have|has|control|controls)', '\1 only']
  - ['(with|have|has) (?:(?:an )?empty|no) hand', '\1 no cards in hand']
  - ['(<whose>) hand is empty', 'with no cards in \1 hand']
  - ['(two|three|four|[234]) (?:other )?(?:set|face down|facedown) (?:cards|spells|traps)', '\1 backrow']
  - ['(monsters?) (?:with|of|that has) (\d+) (atk|def|attack)', '\2 \3 \1']
  - ['(?:the|that) same (monster|follower|attacker|<card>)', 'the \1']
  - ['(?:back )?(?:on|to|onto) (?:the )?(?:top|bottom) of ((?:the |<whose> )?deck)', 'to \1']
  - ['(?:the )?attackers controller|the attacking player', the attacking player]
  - ['without (?:any |an? )?(monsters?|followers?|backrow|cards? in (?:my )?hand)', 'with no \1']
  - [', both (in attack (?:position|mode))', '\1']
  - ['(attacks?(?: me)?(?: directly)?) (?:with|for) (\d{3,4})(?: atk)?(?=<stop>| and)', '\1 with a \2 attacker']
  - ['((?:<whose>|an?) \d{3,4}) (attacks|swings|crashes)', '\1 attacker \2']
  # Verbs
  - ['(takes?) (?:the |any )?burn(?! damage)', '\1 effect damage']
  - ['(?:destroy|kill) each other', both die]
  - ['(?:blows?|blew) (<a-card>) up', 'destroys \1']
  - ['(flips?|flipped) (<a-card>) (?:up|over)', '\1 \2']
  - ['(runs?|ran) (<a-card>) over', '\1 over \2']
  - ['(?<!an )(?<!my )equips? ((?:(?:<whose>) )?<card>) (?:to|on|onto)', 'use \1 on']
  - ['ends? up (banished|destroyed|negated)', 'get \1']
  - ['ends? up in', go to]
  - ['(?:try|attempt it|try it|do it) again', use it again]
  - ['get (?:a|my|to|their|his) draw', draw]
  - ['lose (?:any )?(?:<life>)', take damage]
  - ['lose (\d+)(?: (?:<life>))?', 'take \1']
  - ['does (?:that|the|(<whose>)) attack (?:still )?stop<stop>', 'does the attack get stopped']
  - ['(declares?|declared) the attack', '\1 an attack']
  - ['pay (?:all (?:of )?(?:my|your)|(?:my|your) last) (?:<life>)(?: (?:as|for) a cost)?', pay everything]
  - ['pay a cost (?:that|if it|which) (?:would )?(?:puts?|takes?|drops?|brings?|leaves?) (?:me|you) (?:down )?(?:at|to|on|with) (?:exactly )?(?:0|zero)(?: (?:<life>))?', pay everything]
  - ['pay (?:myself |(?:my )?(?:<life>) )?(?:down )?to (?:exactly )?(?:0|zero)(?: (?:<life>))?(?: (?:as|for) a cost)?', pay everything]
  - ['(?:as|for) (?:the |a |my )?(tuner|non tuner)', 'as the \1']
