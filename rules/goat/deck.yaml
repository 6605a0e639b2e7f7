format: 2
deck:
  title: the April 2005 TCG list
  source: >-
    https://github.com/junaid1010/goat-rulings/blob/af0e66e/mechanics.html (rule 2). The list:
    cntrl-alt-lenny/edopro-retro-formats (data/banlists/tcg/2005-04.json), which derives from Project Ignis's.
  note: Simulators cap the main and fusion decks, and the size of the side deck is seldom enforced.
  sizes:
    main: {least: 40}
    side: {least: 15, most: 15, or-none: true}
  copies: 3
  forbidden:
    - Butterfly Dagger - Elma
    - Change of Heart
    - Chaos Emperor Dragon - Envoy of the End
    - Confiscation
    - Dark Hole
    - Fiber Jar
    - Harpie's Feather Duster
    - Imperial Order
    - Magical Scientist
    - Makyura the Destructor
    - Mirage of Nightmare
    - Monster Reborn
    - Painful Choice
    - Raigeki
    - The Forceful Sentry
    - Witch of the Black Forest
    - Yata-Garasu
  limited:
    - Black Luster Soldier - Envoy of the Beginning
    - Breaker the Magical Warrior
    - Call of the Haunted
    - Card Destruction
    - Ceasefire
    - Cyber Jar
    - D.D. Warrior Lady
    - Dark Magician of Chaos
    - Deck Devastation Virus
    - Delinquent Duo
    - Exiled Force
    - Exodia the Forbidden One
    - Graceful Charity
    - Heavy Storm
    - Injection Fairy Lily
    - Jinzo
    - Left Arm of the Forbidden One
    - Left Leg of the Forbidden One
    - Lightning Vortex
    - Mage Power
    - Magic Cylinder
    - Mirror Force
    - Morphing Jar
    - Mystical Space Typhoon
    - Pot of Greed
    - Premature Burial
    - Protector of the Sanctuary
    - Reckless Greed
    - Reflect Bounder
    - Right Arm of the Forbidden One
    - Right Leg of the Forbidden One
    - Ring of Destruction
    - Sacred Phoenix of Nephthys
    - Sangan
    - Sinister Serpent
    - Snatch Steal
    - Swords of Revealing Light
    - Torrential Tribute
    - Tribe-Infecting Virus
    - Twin-Headed Behemoth
    - United We Stand
  semi-limited:
    - Abyss Soldier
    - Creature Swap
    - Dark Scorpion - Chick the Yellow
    - Emergency Provisions
    - Good Goblin Housekeeping
    - Gravity Bind
    - Last Turn
    - Level Limit - Area B
    - Manticore of Darkness
    - Marauding Captain
    - Night Assailant
    - Nobleman of Crossout
    - Reinforcement of the Army
    - Upstart Goblin
    - Vampire Lord
