format: 2
glossary:
  banish:
    meaning: To put a card where it cannot be used.
    also: [exclude]
    rules: zones.banished
  berserk:
    meaning: Said of a duelist whose follower deck is empty. Their followers deal damage when they win a battle.
    also: [frenzy, violent state]
    rules: combat.berserk
  chain:
    meaning: Activations that answer one another, numbered from link 1.
    rules: effects.priority
  follower:
    meaning: A card that fights. Followers have a deck of their own.
    also: [minion]
    rules: summon.kinds
  life:
    meaning: What a duelist loses by damage. At 0 they lose the duel.
    also: [health]
    rules: duel.life
  peek:
    meaning: Paying soul to look at the top follower of the deck, and perhaps normal summon it.
    rules: summon.peek
  release:
    meaning: To give up your own followers, which regains soul.
    also: [liberate]
    rules: zones.graveyard
  set:
    meaning: To put a spell face-down, for use in a later turn.
    also: [covered]
    rules: spells.setting
  soul:
    meaning: The points that pay for peeks and for effects from the follower deck.
    also: [soul point]
    rules: summon.peek
  spirit:
    meaning: A follower's strength in battle.
    also: [spiritual value]
    rules: combat.spirit
  starlight form:
    meaning: The stronger form that some followers can take while on the field.
    rules: [form.condition, form.same-card]
