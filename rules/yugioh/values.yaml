format: 2
values:
  attribute: [DARK, LIGHT, EARTH, WATER, FIRE, WIND, DIVINE]
  race: [Aqua, Beast, Beast-Warrior, Creator God, Cyberse, Dinosaur, Divine-Beast, Dragon, Fairy, Fiend, Fish, Illusion, Insect, Machine,
         Plant, Psychic, Pyro, Reptile, Rock, Sea Serpent, Spellcaster, Thunder, Warrior, Winged Beast, Wyrm, Zombie]
  # Counters and notes that one card puts and another asks for.
  counter: [spell, wedge, venom, A, bushido, fog, ice, reflector, clock, Guard]
  # Of those, the counters that only a card with that `counter` can hold.
  held-counter: [spell, bushido]
  note: [tagged-in, united, warmed-up, heads, tails, clear, beyond-the-valley, two-turns-old, four-turns-old, six-turns-old,
         necrovalley, stolen, negates-traps]

# Between them, these make a normal, fusion or ritual summon at every time at which an effect can.
summoners: [Ultimate Offering, Polymerization, Super Polymerization, Future Fusion, Black Illusion Ritual]
