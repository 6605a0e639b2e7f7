# One Jinja sentence for each kind of step, refusal and warning. A refusal completes "... because".
# Filters: `the` names a card or a list of cards, `zone` a zone, `point` a timing point, `options` a list of answers.
steps:
  start: >-
    It is {{ player }}'s turn, in {{ phase | the_phase }}.
  phase: >-
    {{ phase | the_phase | capital }} begins.
  turn-begins: "{{ player }}'s turn begins."
  no-draw: "{{ player }} does not draw{% if by %}, because of {{ by | the }}{% else %} in the first turn{% endif %}."
  will-skip: >-
    {{ player }} will skip the next {{ count ~ ' ' if count > 1 }}{{ part if part == 'turn' else part | phase }}{{ 's' if count > 1 }}.
  skipped: "{{ player }} skips {{ 'a turn' if part == 'turn' else part | the_phase }}, because of {{ by | the }}."
  turn-ended: Play goes straight to {{ phase | the_phase }}, because of {{ card | the }}.
  stays-in-phase: Play cannot go on from {{ phase | the_phase }} yet{{ ', since a card must attack' if why == 'attack-owed' }}.
  drew: "{{ player }} draws {{ cards | the }}."
  moved: >-
    {% set one = cards | length == 1 %}{% set verb = 'is' if one else 'are' %}{{ cards | the | sentence }}
    {% if not zone and how in ('returned', 'sent') %}{{ 'leaves' if one else 'leave' }} the field
    {% elif how == 'destroyed' %}{{ verb }} destroyed{{ ' by battle' if cause == 'battle' }}
    {% elif how in ('tributed', 'discarded', 'released') %}{{ verb }} {{ how }}
    {% elif (how == 'banished' and not instead) or (instead and roles[zone] == 'banished') %}{{ verb }} banished
    {% if how == 'milled' %}from the top of {{ origin | zone }}{% elif origin not in field %}from {{ origin | zone }}{% endif %}
    {% elif how == 'milled' %}{{ verb }} sent from the top of {{ origin | zone }} to {{ zone | zone }}
    {% elif how == 'returned' and roles[zone] == 'hand' and origin not in field %}{{ verb }} added to the hand from {{ origin | zone }}
    {% elif how == 'returned' %}{{ verb }} {{ 'put on top of' if on_top and roles[zone] == 'deck' else 'put on the bottom of' if below and roles[zone] == 'deck' else 'returned to' }} {{ zone | zone }}
    {% else %}{{ verb }} sent{% if origin not in field %} from {{ origin | zone }}{% endif %} to {{ zone | zone }}{% endif %}
    {% if into %}of {{ into }}{% endif %}
    {% if cause == 'cost' %}as a cost{% endif %}
    {% if not zone %}and, being {{ 'a token, vanishes' if one else 'tokens, vanish' }}
    {% elif how in ('destroyed', 'tributed', 'discarded', 'released') %}and
    {% if roles[zone] == 'banished' %}banished{% else %}{{ 'goes' if one else 'go' }} to {{ 'the top of ' if on_top and roles[zone] == 'deck' }}{{ zone | zone }}{% endif %}{% endif %}
    {% if instead %}instead, because of {{ instead | the }}{% endif %}.
  returned-to-graveyard: "{{ cards | the | sentence }} {{ cards | is_are }} returned to the graveyard."
  damage: "{{ player }} takes {{ amount }} {{ cause }} damage, and has {{ life }} life left."
  gained-life: "{{ player }} gains {{ amount }} life, and has {{ life }}."
  paid-life: "{{ player }} pays {{ amount }} life, and has {{ life }} left."
  resource: "{{ player }} {{ 'pays' if amount < 0 else 'gains' }} {{ amount | abs or 'no' }} {{ resource }}, and has {{ total }}."
  turned: >-
    {{ card | the | sentence }} is
    {% if position == 'set' %}turned face-down{% elif before == 'set' %}turned face-up in {{ position }} position
    {% else %}changed to {{ position }} position{% endif %}.
  control: >-
    {{ player }} takes control of {{ card | bare }}.
  counters: >-
    {{ card | the | sentence }} {{ 'gets' if amount > 0 else 'loses' }} {{ amount | abs }} {{ counter }}
    counter{{ 's' if amount | abs != 1 }}, and has {{ total }}.
  substituted: "{{ card | the | sentence }} is not destroyed: {{ 'its own effect' if instead == card else 'the effect of ' ~ instead | the }} applies instead."
  not-destroyed: "{{ card | the | sentence }} is not destroyed, because of {{ 'its own effect' if by == card else by | the }}."
  unaffected: >-
    {{ card | the | sentence }} {{ 'cannot be negated' if threat == 'negation' else 'is unaffected' }},
    because of {{ 'its own effect' if by == card else by | the }}.
  retargeted: "{{ card | the | sentence }} now targets {{ targets | the }}."
  no-damage: "{{ player }} takes no damage, because of {{ by | the }}."
  damage-changed: >-
    The damage to {{ player }} {{ 'goes to the other player' if reflected else 'becomes ' ~ amount }}, because of {{ by | the }}.
  given-up: "{{ player }} does not {{ {'drawing': 'draw', 'paying-life': 'pay life', 'gaining-life': 'gain life', 'keeping-a-toss': 'keep that toss', 'keeping-a-roll': 'keep that roll', 'paying-counters': 'remove those counters'}[what] }}, because of {{ by | the }}."
  summoned-onto: "{{ cards | the | sentence }} {{ 'go' if cards | length > 1 else 'goes' }} to {{ player }}'s side of the field."
  slots-blocked: "Because of {{ card | the }}, {{ player }} cannot use {{ count }} slot{{ 's' if count > 1 }} in {{ zone | zone }}."
  shifted: "{{ card | the | sentence }} moves to column {{ column }}."
  rearranged: "{{ player }} rearranges {{ count }} cards among their slots."
  set-in-attack: "{{ card | the | sentence }} stays in attack position."
  count-advanced: The turn count of {{ card | the }} goes forward by one.
  coin-called: "{{ player }} calls the coming coin, and will be {{ 'right' if is_right else 'wrong' }}."
  will-battle-twice: "{{ player }} {{ 'may' if is_optional else 'will' }} hold two battle phases in one turn."
  second-battle-phase: "{{ player }}'s second battle phase begins, because of {{ by | the }}."
  keeps-one: "Because of {{ card | the }}, {{ player }} keeps only {{ value }} monsters."
  placed: "{{ player }} places {{ card.name }} face-up{% if types %} as a {{ types | join(' ') }}{% endif %}."
  reverted: "{{ card | the | sentence }} is no longer a monster, and goes back among the spells and traps, {{ 'set' if is_set else 'face-up' }}."
  performs: "{{ card | the | sentence }} carries out {% if other.uid == card.uid %}its effect{% else %}the effect of {{ other | the }}{% endif %}."
  equipped: "{{ card | the | sentence }} is equipped to {{ host | the }}."
  stats-changed: >-
    {{ card | the | sentence }} now has {% for name, value in values.items() %}{{ (name | stat) ~ ' ' ~ value if name == 'level' else value ~ ' ' ~ (name | stat) }}{{ ' and ' if not loop.last }}{% endfor %}
    {% if until %}, until the end of {{ until | period }}{% endif %}.
  lingers: >-
    By the effect of {{ card | the }}, {{ grant | lingering(cards) | seen_by(player, card) }}.
  promised: >-
    {{ card | the | sentence }} will act later{{ '' if later.value.chain else ', without a chain' }}: {{ later | promise(card.name) | seen_by(card.player, card) }}.
  expired: The effect of {{ card | the }} ends.
  effects-negated: The effects of {{ card | the }} are negated{% if by %} by {{ by | the }}{% endif %}.
  picked: "{{ player }} picks {{ cards | the }}."
  declared: "{{ player }} declares {{ value }}."
  toss: >-
    {% if by %}{{ player }} picks {{ result }} without a toss, because of {{ by | the }}.
    {% else %}{{ player }} tosses a coin and {{ {'won': 'calls it right', 'lost': 'calls it wrong'}.get(result, 'gets ' ~ result) }}.{% endif %}
  rolled: "{{ player }} rolls a {{ result }}."
  chose: '{{ player }} chooses the option "{{ option }}".'
  revealed: "{{ player }} reveals {{ cards | the }}."
  looked: "{{ player }} looks at {{ cards | the }}."
  shuffled: "{{ player }}'s deck is shuffled."
  search-fails: "{{ card | the | sentence }} finds nothing, and {{ player }}'s deck is shuffled."
  verified: "{{ player }} shows {{ zones | map('zone') | series }}, to prove that nothing more there fits."
  accounted-for: "{{ player }} need not show {{ zones | map('zone') | series }}, since every copy of {{ names | series }} that a deck may hold is in sight."
  not-equipped: "{{ card | the | sentence }} stays where it is, since {{ host | the }} is no longer face-up on the field."
  turned-over: "{{ player }}'s deck is turned over."
  stacked: >-
    {{ cards | the | sentence }} {{ cards | is_are }}
    {% if place == 'shuffled' %}shuffled back into{% else %}put on {{ 'top' if place == 'top' else 'the bottom' }} of{% endif %}
    {{ player }}'s deck{% if place != 'shuffled' and cards | length > 1 %}, the first of them topmost{% endif %}.
  life-set: "{{ player }}'s life becomes {{ life }}."
  brought-back: "{{ card | the | sentence }} returns to the field{{ ' face-down' if position == 'set' else ' in ' ~ position ~ ' position' }}."
  won: >-
    {% if winner == 'draw' and why == 'card-wins' %}The duel is a draw, by a card's effect.{% elif winner == 'draw' %}Both players lose at once, so the duel is a draw.{% else %}{{ winner }} wins the duel
    {% if why == 'no-life' %}: the opponent has no life left{% elif why == 'deck-out' %}: the opponent cannot draw
    {% else %}by a card's effect{% endif %}.{% endif %}

  activated: >-
    Link {{ number }}: {{ player }} activates
    {% if effect.kind == 'activation' %}{{ 'the set ' ~ card | bare if was_set else card | plain }}
    {% elif link.card.face.rule %}{{ card | plain }}
    {% else %}the {{ 'mandatory ' if effect.mandatory }}{{ 'flip' if effect | is_flip else effect.kind }} effect of {{ card | plain }}
    {% if origin in roles and origin not in field %}from {{ origin | zone }}{% endif %}{% endif %}.
  targeted: >-
    {{ card | the | sentence }} targets {{ targets | the }}.
  chain-resolves: Both players pass, and the chain of {{ links | length }} links resolves, {{ 'last' if last_first else 'first' }} link first.
  resolves: Link {{ number }}, {{ card | the }}, resolves.
  no-result: It finds nothing to do.
  target-gone: "{{ targets | the | sentence }} {{ targets | is_are }} no longer there as the target, and {{ targets | is_are }} not affected."
  link-negated: Link {{ number }}, {{ card | the }}, does not resolve, since its activation was negated.
  effect-negated: Link {{ number }}, {{ card | the }}, does nothing, since its effect is negated{% if by %} by {{ by | the }}{% endif %}.
  must-remain: Link {{ number }}, {{ card | the }}, does nothing, since that card has left the field.
  negates-activation: The activation of {{ card | the }} is negated.
  negates-effect: The effect of {{ card | the }} is negated.
  rewritten: The effect of {{ card | the }} is replaced by another.
  negates-summon: The summon of {{ cards | the }} is negated.
  applies: The effect of {{ card | the }} applies, without a chain.
  trigger-held: >-
    The effect of {{ card | the }} is now due, but waits for a later timing point.
  simultaneous: "These triggers are waiting together: {{ cards | the }}."
  activates-again: The activation of {{ card | the }} was negated, so it must activate again.
  does-not-activate: >-
    {% if why.kind == 'declined' %}{{ card | the | sentence }} could activate now, but {{ card.player }} does not use it.
    {% else %}{{ card | the | sentence }} does not activate, because {{ why | because }}.{% endif %}

  card-set: "{{ player }} sets {{ card.name }}."
  summoning: >-
    Player {{ player }} {{ how | summon_kind }} summons {{ cards | the }}{{ ' a second time' if 'gemini' in how }}
    {% if 'special' in how and origins[0] %}from {{ origins[0] | zone }}{% endif %}
    {% if position == 'set' %}face-down{% elif position != 'face-up' %}in {{ position }} position{% endif %}.
  summoned: The summon of {{ cards | the }} succeeds.
  peeked: >-
    {{ player }} looks at the top of the follower deck{% if card %}, which is {{ card.name }}{% else %}, summons nothing, and shuffles it{% endif %}.
  transformation-begins: "{{ card | the | sentence }} begins to transform."
  transformed: "{{ card | the | sentence }} takes its Starlight form, {{ name ~ ', ' if name }}with {{ spirit }} spirit."

  toll: "{{ player }} must pay for {{ card | the }}, because of {{ by | the }}."
  attack-cost: "{{ card | the | sentence }} has a cost to attack."
  attack-declared: >-
    {{ card.player }} declares {{ 'an' if target else 'a direct' }} attack with {{ card | plain }}
    {% if target %}on {{ target.player }}'s {{ 'face-down ' if face_down }}{{ target | bare }}{% endif %}.
  target-selected: "{{ target | the | sentence }} is the target of the attack."
  replay: The defenders have changed, so the attack of {{ card | the }} is replayed.
  attack-undone: "{{ card | the | sentence }} has not used its attack, and may declare a new one."
  attack-continues: "{{ card | the | sentence }} now attacks {{ target | the if target else 'directly' }}."
  attack-stops: >-
    The attack of {{ card | the }}
    {{ {'attacker-gone': 'stops, since it has left its side of the field', 'attacker-unable': 'stops, since it can no longer attack',
    'battler-gone': 'ends without damage calculation, since its target has gone', 'attack-negated': 'is negated',
    'called-off': 'is called off', 'battle-ended': 'stops'}[why] }}{% if by is defined %}, because of {{ 'its own effect' if by == card else by | the }}{% endif %}.
  picks-attack-target: "The target of the attack is {{ player }}'s to pick, because of {{ by | the }}."
  may-attack-again: "{{ card | the | sentence }} may attack again, if it does so next."
  battle-ended: The battle phase ends.
  compared: >-
    {{ card | the | sentence }}, with {{ power }} {{ ('atk' if stat == 'def' else stat) | stat }},
    {% if target %}meets {{ target | the }}, with {{ against }} {{ stat | stat }}{% else %}hits directly{% endif %}.
  piercing: "{{ card | the | sentence }} deals piercing damage."
  no-battle-damage: "{{ player }} takes no battle damage, because of {{ by | the }}."
  survives-battle: "{{ card | the | sentence }} is not destroyed by the battle, because of {{ 'its own effect' if by == card else by | the }}."
  berserk: >-
    {% if spared %}{{ player }} is berserk but did not attack, so the battle deals no damage.
    {% elif made %}{{ player }} is berserk because of {{ made | the }}, so the battle deals damage.
    {% elif by %}{{ by | the | sentence }} deals damage as though {{ player }} were berserk.
    {% elif berserk %}{{ player }} has {{ 'only %d left in the follower deck' % left if left else 'no follower deck left' }} and is berserk, so the battle deals damage.
    {% else %}{{ player }} is not berserk, so the battle deals no damage.{% endif %}
  doomed: "{{ cards | the | sentence }} {{ 'loses' if cards | length == 1 else 'lose' }} the battle, and {{ cards | is_are }} marked as destroyed, but {{ 'stays' if cards | length == 1 else 'stay' }} on the field for now."

  illegal: &stopped "{{ stopped(why, play) }}"
  incomplete: *stopped

refusals:
  too-few-tributes: >-
    it needs {{ needed }} tribute{{ 's' if needed > 1 }}, and {{ 'only ' ~ available if available else 'nothing' }} can be tributed
    {% if by %}, because of {{ by | the }}{% endif %}
  no-materials: >-
    {{ player }} cannot {{ instruction | instruction | seen_by(player, none) }}
  already-activated: >-
    its trigger has already been put on a chain, as link {{ number }}
  not-yours: that player does not hold or control it
  effect-not-given: it does not have that effect now
  no-effect: it has no effect that can be activated
  wrong-zone: it cannot be used that way from {{ zone | zone }}
  not-face-up: >-
    {% if arriving %}its summon has not succeeded, so it is not yet on the field
    {% elif unresolved %}its activation as a card has yet to resolve{% else %}it is not face-up on the field{% endif %}
  not-yet-face-up: it can use that effect only if it was already face-up when the chain began
  not-your-turn: only the turn player may do that
  not-open: that can be done only when nothing is pending
  play-not-admitted: that kind of play cannot be made at {{ point | point }}
  triggers-first: waiting triggers are put on the chain first
  wrong-stage: >-
    it works only in {{ during | map('the_phase') | series('or') }}
  too-slow: >-
    {% if last %}its speed of {{ speed }} is too low to answer {{ last | the }}{% else %}it has speed 1, and so cannot be added to a chain{% endif %}
  unanswerable: nothing can be chained to {{ last | the }}
  no-chain-here: no chain may be started by choice at {{ point | point }}
  not-admitted: >-
    {% if speed < 2 %}it has speed 1, which is not allowed at {{ point | point }}
    {% else %}{{ point | point }} admits only {{ point | admitted }}{% endif %}
  window-closed: the chance to start a chain at {{ point | point }} has gone by
  point-never-came: the game never reaches {{ at | point }}
  nothing-to-answer: >-
    it must be chained directly to {{ effect | answers | seen_by(none, none) }}, and there is no such link
  wrong-link: >-
    it must be chained directly to {{ effect | answers | seen_by(none, none) }}{% if last %}, and the effect of {{ last | the }} is not one{% endif %}
  moment-not-now: >-
    it needs the moment {{ effect | when | seen_by(none, none) }}, and that is not what has just happened
  not-triggered: >-
    it activates only {{ effect | when | seen_by(none, none) }}, and that has not happened
  trigger-waits: it has been triggered, but must wait for a later timing point
  wrong-turn: it can be used only in {{ "its controller's" if turn == 'you' else "the opponent's" }} turn
  set-this-turn: it was set in this turn
  must-be-set: it must be set first
  not-from-hand: >-
    in the opponent's turn it must already be set
  no-room: there is no free slot in {{ zone | zone }}
  hemmed-in: no slot is free beside the card that would move
  doomed: it has lost the battle and is marked as destroyed
  limit-reached: >-
    it may be used only {{ {1: 'once', 2: 'twice'}.get(times | default(1)) or times ~ ' times' }}
    {{ 'while it stays face-up' if per == 'stay' else 'per ' ~ per | replace('-', ' ') }}
  untargetable: "{{ target | the }} cannot be targeted by it, because of {{ 'its own effect' if by == target else by | the }}"
  forbidden: >-
    {{ 'its own effect' if act and act.card and by.uid == act.card.uid else by | the }} forbids it
  condition-unmet: >-
    {% if effect | exception %}it does not work if {{ effect | exception | seen_by(none, none) }}
    {% elif effect.condition %}it works only if {{ effect | condition | seen_by(none, none) }}{% else %}its condition is not met{% endif %}
  no-cost: there is not enough to pay its cost with
  cannot-pay: >-
    its cost ({{ instruction | instruction | seen_by(player, none) }}) cannot be paid{% if by %} while {{ by | the }} applies{% endif %}
  no-target: it has {{ 'no legal target' if low < 2 else 'fewer than ' ~ low ~ ' legal targets' }}
  target-doomed: >-
    its target, {{ named | called }}, has lost the battle and cannot be targeted
  pick-unfit: >-
    {{ named | called }} is not a legal {{ {'choose': 'choice', 'cost': 'cost', 'target': 'target'}.get(role, role) }} for it
    {%- if by %}, because of {{ by | the }}{% endif %}
    {% if options %}(only {{ options | the('or') }} would be){% endif %}
  pick-count: >-
    {% if low == high == 0 %}it takes no {{ 'choice' if role == 'choose' else role }}{% else %}
    what was named does not make up its {{ 'choice' if role == 'choose' else role }}, which takes
    {{ low if low == high else low ~ ' or more' if high > 99 else low ~ ' to ' ~ high }} of {{ options | the }}{% endif %}
  would-do-nothing: >-
    {% if spent is defined %}{{ spent | the }} is on its way to the graveyard, and so cannot go to a hand or a deck
    {%- else %}{% if targets %}{{ targets | the }} cannot be its target: it could not{% else %}it would do nothing: it could not{% endif %}
    {{ instruction | instruction | even_one | as_a_deed | seen_by(player, none) }}{% endif %}
  no-longer-there: >-
    it is no longer {{ 'on the field' if effect.zones and effect.zones | select('in', field) | list else 'where its effect works' }}
    {% if zone %}: it is {{ 'banished' if roles[zone] == 'banished' else 'in ' ~ zone | zone }}{% endif %}
  moved-on: >-
    it {{ 'was banished' if roles.get(zone) == 'banished' else 'went to ' ~ zone | zone }} before its effect could be put on a chain
  missed-timing: >-
    its event was not the last thing to happen, so it misses the timing
  mandatory-only: only mandatory triggers activate at this point
  declined: >-
    its one chance, when the triggers were put on the chain, has passed
  one-from-hand: >-
    {{ 'another ' if card and card.name == other.name }}{{ other | the }} is already summoning itself from the hand in this chain
  diverted: >-
    {{ by | the }} banished it, so it never reached {{ graveyard | zone }}
  not-in-graveyard: >-
    {{ 'it' if card == loser else loser | the }} did not reach {{ graveyard | zone }}
  not-by-battle: >-
    an effect removed {{ 'it' if card == loser else loser | the }} before the battle could destroy it
  no-direct-attack: the opponent controls a card that must be attacked first
  not-attack-position: it is not in attack position
  already-attacked: it has already attacked {% if times %}{{ 'twice' if times == 2 else times ~ ' times' }} {% endif %}in this turn
  no-further-direct-attack: it has already attacked in this turn, and a further attack cannot be a direct one
  must-attack: "{{ card | the }} must attack first{% if by != card %}, because of {{ by | the }}{% endif %}"
  must-battle: "the battle phase must be entered, because of {{ by | the }}"
  phase-skipped: "{{ phase | the_phase }} is skipped, because of {{ by | the }}"
  first-turn: nobody may attack in the first turn
  no-such-phase: >-
    {% if by %}{{ by | the }} forbids the battle phase in this turn{% elif '=' in guard %}there is no {{ phase | phase }} under this reading
    {% elif guard == 'not-first-turn' %}the first turn has no {{ phase | phase }}{% else %}this turn has no {{ phase | phase }}{% endif %}
  not-a-fighter: it is not a card that can be summoned
  summon-limit: it cannot be summoned in that way
  tributes-unfit: it cannot be summoned or set with just those tributes
  must-tribute: "{{ card | the }} must be among the tributes"
  summon-used: this turn's normal summon or set has been used
  no-own-way: it has no way of special summoning itself without a chain
  cannot-be-set: it cannot be set
  not-face-down: it is not face-down
  needs-flip-summon: a face-down monster must be flip summoned
  position-fixed: >-
    it {{ {'arrived': 'came to the field', 'turned': 'has already changed position', 'attacked': 'has attacked'}[why] }} in this turn
  peek-used: this turn's peek has been used
  nothing-to-peek: the follower deck is empty
  blank-on-top: the top of the follower deck is a blank card, which cannot be summoned
  no-soul: it costs {{ needed }} soul, which that duelist does not have
  transformation-automatic: under this reading a follower transforms by itself
  cannot-transform: its condition for transforming is not met
  levels-differ: duelists of level {{ levels[0] }} and level {{ levels[1] }} may not be matched
  duel-over: the duel is already over
  other-position: "that summon is always {{ 'face-down' if position == 'set' else 'in ' ~ position ~ ' position' }}"
  starts-a-loop: it would start an endless loop
  endless: >-
    {% if first %}{{ 'step %d repeats' % first if first == last else 'steps %d to %d repeat' % (first, last) }}, and {% endif
    %}{% if limit %}play has not come to rest within the limit of {{ limit }} steps, so it may be a loop{%
    else %}play keeps coming back to the same position, which is an endless loop{% endif %}{{
    '. Only the first %d steps are told' % last if last and not first }}
  choice-needed: >-
    {% if key == 'order' %}{{ player }} must put several mandatory triggers in order. Add a play for each: {{ options | options }}
    {% else %}{{ 'chance decides' if random else player ~ ' must choose' }}{% if card %} for {{ card | the }}{% endif %}
    and no play says what. Give "{{ key }}"{% if after is defined %} in a play of its own {{ 'after play %d' % after if after else 'at the start' }},
    as in {{ '{' ~ key }}: ..., by: {{ player }}{% if card %}, for: "{{ card.name }}"{% endif %}{{ '}' }}{% endif %}, one of: {{ options | options }}{% endif %}
  too-many-ways: the search for its picks gave up at the limit of {{ limit }} tries, so name them in a play

warnings:
  unused: Play {{ number }} gives {{ key }} "{{ value }}", which nothing asked for.
  really-a-target: "Play {{ number }}: {{ card.name }} targets on activation, so its choice was taken as its target."
  really-a-cost: "Play {{ number }}: one of the cards given as targets of {{ card.name }} is its cost, and was taken as that."
  really-a-pick: "Play {{ number }}: {{ card.name }} does not target. It picks on resolution, and the target was taken as that pick."
  effects-ignored: The effects of {{ name }} are ignored, as the scenario asks, so the ruling may differ with them.
  materials-unknown: The materials of {{ name }} are not known, so the ruling never summons it with any.
  needs-history: >-
    {% if columns is defined %}No "column" is given for {{ 'the slots blocked by ' if is_block }}{{ card | the }}, so the ruling takes
    {{ columns | map('string') | series }}, and may differ with another.
    {% else %}{{ card.name }} starts face-up, so the ruling does not know {{ what }}. Activate it in a play.{% endif %}
  before-return: >-
    A mandatory trigger was taken before the effect of {{ card | the }} ended. {{ player }} may choose the other order: add
    {choose: yes, by: {{ player }}, for: "{{ card.name }}"{{ '}' }} {{ 'after play %d' % after if after else 'at the start' }}.
  left-in-order: 'No play gives "order" for {{ cards | the }}, so they were left in that order.'
  option-declined: >-
    No play says whether {{ player }} takes the option{% if card %} of {{ card | the }}{% endif %}, so it was declined. To take it, add
    {choose: yes, by: {{ player }}{% if card %}, for: "{{ card.name }}"{% endif %}{{ '}' }} {{ 'after play %d' % after if after else 'at the start' }}.
  order-assumed: No play orders the effects of {{ cards | the }}, so they were taken as listed.
