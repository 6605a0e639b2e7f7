# How players name cards in questions. Parts of names and initials are derived, and need no entry here.
# Unlike a card's own `nicknames`, these are for questions only: a scenario cannot use them.
format: 2
spoken:
  # Short for a word or two at the start of many names.
  abbreviations:
    ag: ancient gear
    aoj: ally of justice
    bw: blackwing
    dhero: destiny hero
    ehero: elemental hero
    gb: gladiator beast
    gk: gravekeeper's
    glad: gladiator
    km: koa'ki meiru
    ls: lightsworn
    sam: samurai

  nicknames:
    Advanced Ritual Art: [ara]
    Ancient Gear Gadjiltron Dragon: [gadjiltron]
    Ancient Gear Golem: [ag golem]
    Anti-Spell Fragrance: [asf, fragrance]
    Apprentice Magician: [apprentice]
    Arcanite Magician: [arcanite]
    Archlord Kristya: [kristya]
    Asura Priest: [asura]
    Beast King Barbaros: [barbaros]
    Beckoning Light: [beckoning]
    Big Bang Shot: [bbs]
    Black Garden: [garden]
    Black Horn of Heaven: [black horn]
    Black Luster Soldier - Envoy of the Beginning: [bls, bls envoy, envoy of the beginning]
    Book of Eclipse: [boe, eclipse]
    Book of Life: [bol]
    Book of Moon: [moon book]
    Book of Taiyou: [taiyou]
    Brionac, Dragon of the Ice Barrier: [brionic]
    Burial from a Different Dimension: [dd burial]
    Card Destruction: [card d, card destro]
    Card of Safe Return: [cosr, safe return]
    Chain Disappearance: [chain diss, chain dis]
    Change of Heart: [coh]
    Chaos Emperor Dragon - Envoy of the End: [chaos emperor]
    Chimeratech Overdragon: [overdragon]
    Compulsory Evacuation Device: [compulsory evac, evac, compuls]
    Crush Card Virus: [ccv, crush card]
    Cyber End Dragon: [cyber end]
    Cyber Jar: [c jar]
    Cyber Twin Dragon: [cyber twin]
    Cyber Valley: [c valley]
    Cyber-Stein: [stein]
    D.D. Survivor: [survivor]
    Dark Hole: [d hole]
    Dark Magician Girl: [dark mag girl]
    Dark Magician of Chaos: [dmoc]
    Dark Strike Fighter: [dsf]
    Dekoichi the Battlechanted Locomotive: [deko]
    Delinquent Duo: [duo, delinquent]
    Delta Crow - Anti Reverse: [delta crow]
    Demise, King of Armageddon: [demise]
    Destiny Draw: [d draw]
    Destiny HERO - Diamond Dude: [diamond dude]
    Destiny HERO - Disk Commander: [disk commander, disk]
    Destiny HERO - Malicious: [mally]
    Dimension Fusion: [d fusion]
    Dimensional Alchemist: [alchemist]
    Dimensional Fissure: [dim fissure, dimension fissure]
    Dimensional Prison: [dim prison, dimension prison]
    Drill Warrior: [drill]
    Elemental HERO Absolute Zero: [az]
    Elemental HERO Gaia: [gaia]
    Elemental HERO Stratos: [strat, airman]
    Emergency Teleport: [e tele, tele]
    Exodia the Forbidden One: [exodia]
    Fiendish Chain: [fiendish]
    Five-Headed Dragon: [fhd, fgd]
    Fluff Token: [fluff]
    Fossil Dyna Pachycephalo: [fossil]
    Gladiator Proving Ground: [proving ground]
    Goblin Attack Force: [gaf]
    Gold Sarcophagus: [sarcophagus]
    Gorz the Emissary of Darkness: [emissary of darkness]
    Gottoms' Emergency Call: [gottoms e call, gottoms call]
    Graceful Charity: [graceful, charity]
    Grandmaster of the Six Samurai: [grandmaster]
    Gravekeeper's Commandant: [commandant]
    Gravekeeper's Stele: [stele]
    Gravity Bind: [bind]
    Great Shogun Shien: [shien, shogun]
    Hand Destruction: [hand d]
    Harpie's Feather Duster: [duster, hfd]
    Helios - The Primordial Sun: [helios]
    Horus the Black Flame Dragon LV6: [horus, horus lv6, horus 6]
    Horus the Black Flame Dragon LV8: [horus lv8, horus 8]
    Imperial Order: [io]
    Interdimensional Matter Transporter: [imt]
    King Tiger Wanghu: [king tiger]
    King of the Swamp: [kots, swamp]
    Koa'ki Meiru Drago: [drago]
    Level Limit - Area B: [level limit, area b, llab]
    Light and Darkness Dragon: [light and darkness]
    Limiter Removal: [limiter]
    Machina Fortress: [fort]
    Magical Merchant: [merchant]
    Magician of Faith: [mof, faith]
    Malevolent Catastrophe: [mal cat, malevolent]
    Marauding Captain: [marauding]
    Messenger of Peace: [messenger]
    Metamorphosis: [meta, morph]
    Mind Control: [mc]
    Mind Crush: [m crush]
    Monster Reborn: [reborn]
    Monster Reincarnation: [reincarnation, monster reinc]
    "Morphing Jar #2": [jar 2]
    Mother Grizzly: [grizzly]
    Mystical Space Typhoon: [mystical space]
    Nimble Momonga: [momonga]
    Nobleman of Extermination: [noe]
    Old Vindictive Magician: [old vindictive, ovm]
    Overload Fusion: [overload]
    Phantom of Chaos: [phantom, poc]
    Phoenixian Cluster Amaryllis: [amaryllis]
    Pot of Greed: [pog, pot]
    Premature Burial: [premature, prema, premie]
    Prime Material Dragon: [pmd, prime material]
    Quickdraw Synchron: [quickdraw, qd]
    Reaper on the Nightmare: [nightmare reaper]
    Red-Eyes Black Dragon: [rebd]
    Red-Eyes Wyvern: [wyvern]
    Return from the Different Dimension: [return from dd, return from the dd, dd return]
    Ring of Destruction: [ring, rod]
    Royal Oppression: [oppress]
    Sacred Phoenix of Nephthys: [nephthys]
    Shadow-Imprisoning Mirror: [shadow mirror]
    Sheep Token: [sheep]
    "Shiny Black \"C\"": [black c, shiny black]
    Shrink: [shrunk, shrank]
    Sinister Serpent: [sinister, serpent]
    Smashing Ground: [smash]
    Snatch Steal: [snatch]
    Snipe Hunter: [snipe]
    Solemn Judgment: [sj]
    Stardust Dragon/Assault Mode: [stardust assault, sdam]
    Stardust Dragon: [dusty]
    Starlight Road: [starlight]
    Summoner Monk: [monk]
    Swords of Revealing Light: [swords, sorl]
    Thousand-Eyes Restrict: [ter, thousand eyes, restrict, 1000 eyes]
    Thunder Dragon: [t drag, thunder drag]
    Thunder King Rai-Oh: [tk]
    Torrential Tribute: [torrent]
    Tribe-Infecting Virus: [tribe, tiv]
    Tsukuyomi: [tsuku, tsuk]
    Twin-Headed Behemoth: [behemoth]
    Tytannial, Princess of Camellias: [titanial]
    United We Stand: [uws]
    Vampire Lord: [v lord]
    Wall of Revealing Light: [worl]
    Wave-Motion Cannon: [wmc, wave motion]
    Witch of the Black Forest: [witch]
    XX-Saber Fulhelmknight: [fulhelm]
    Yata-Garasu: [yata]
    Zombie Master: [z master]

  # Short names that are also another card's, or plain English. Each means this card in a question with one of its clues.
  senses:
    Call of the Haunted: {call: [call it back, call him back, call her back]}
    Charge of the Light Brigade: {charge: [mill, mills, milled, lightsworn, lightsworns, lumina, wulf]}
    Creature Swap: {swapped: [to him, to my opponent, for his, with his]}
    Cyber Valley:
      valley: [valleys draw, valley to draw, summon valley, attacks my valley, attacks his valley, valley is attacked,
               valley banishes, valley banish itself]
    Dimensional Fissure:
      fissure: [under fissure, fissure up, fissure out, fissure is up, fissure is out, fissure is active, fissure is face up,
                fissure is on the field, fissure on the field, face up fissure, faceup fissure]
    Elemental HERO Absolute Zero: {zero: [miracle fusion, fused, fusion summon, fusion summoned]}
    Gaia Knight, the Force of Earth: {gaia: [synchro gaia, synchro into gaia, synchro summon gaia, tuner]}
    Gottoms' Emergency Call:
      e call: &sabers [gottoms, saber, sabers, airbellum, faultroll, fulhelmknight, fulhelm, emmersblade]
      emergency call: *sabers
      gottoms: [gottoms one]
    Reasoning: {reasoning: [reasoning hits, reasoning reveals, reasoning into, calls a level, declares a level]}
    Soul Release: {soul release: [banish, banishes, remove, removes, hit, hits, grave, graveyard]}
    Gravekeeper's Assailant: {assailant: [necrovalley, valley, gravekeeper, gravekeepers, gk]}
    Green Gadget: {green: &gadgets [gadget, gadgets]}
    King Tiger Wanghu: {tiger: [wanghu]}
    Metamorphosis: {meta: [i meta, he meta, to meta, meta it, meta a, meta my, meta his, meta into, meta on, metaed]}
    Morphing Jar: {jar: [discard, discards, discarded, draw 5, draws 5]}
    Red Gadget: {red: *gadgets}
    Revived King Ha Des: {ha des: [revived king, synchro summon ha des, synchro into ha des]}
    Substitoad: {sub: [frog, frogs, treeborn, dupe]}
    Yellow Gadget: {yellow: *gadgets}

  # Later cards that would otherwise be taken for one of ours, by a word that they share.
  unknown-cards:
    - Ash Blossom
    - Black Rose Moonlight Dragon
    - Book of Lunar Eclipse
    - Called by the Grave
    - Cyber Dragon Infinity
    - Cyber Dragon Nova
    - Darksoul
    - Droll & Lock Bird
    - Drowning Mirror Force
    - Effect Veiler
    - Foolish Burial Goods
    - Forbidden Droplet
    - Forbidden Lance
    - Ghost Ogre
    - Heavy Storm Duster
    - Herald of Perfection
    - Honest Neos
    - Infinite Impermanence
    - Lightning Storm
    - Pot of Desires
    - Pot of Duality
    - Pot of Extravagance
    - Pot of Prosperity
    - Scrap Dragon
    - Shooting Star Dragon
    - Solemn Strike
    - Solemn Warning
    - Soul Charge
    - Stardust Spark Dragon
    - Storming Mirror Force
    - Twin Twisters
    - Vanity's Emptiness

  # Cards much played in Edison or Goat, the most played first. Where a short name fits several, these come after the
  # modelled cards and before the rest.
  much-played:
    - Destiny Draw
    - Thousand-Eyes Restrict
    - XX-Saber Faultroll
    - Gottoms' Emergency Call
    - XX-Saber Fulhelmknight
    - Arcanite Magician
    - Beckoning Light
    - Thunder Dragon
    - Krebons
    - Prohibition
    - Magician of Faith
    - Mind Crush
    - Dark Balter the Terrible
    - XX-Saber Emmersblade
    - XX-Saber Hyunlei
    - Dekoichi the Battlechanted Locomotive
    - X-Saber Urbellum
    - Aurkus, Lightsworn Druid
    - Monster Reincarnation
    - Emergency Teleport
    - Megamorph
    - Ryu Senshi
    - Summoner Monk
    - Gatling Dragon
    - Neo-Spacian Dark Panther
    - Graceful Charity
    - Cyber Valley
    - Pot of Greed
    - Barrel Behind the Door
    - Destiny HERO - Diamond Dude
    - Ring of Destruction
    - Mirror of Oaths
    - Snatch Steal
    - Snipe Hunter
    - Gravekeeper's Assailant
    - King Tiger Wanghu
    - Gravity Bind
    - Mezuki
    - Delinquent Duo
    - The Shallow Grave
    - Black Luster Soldier - Envoy of the Beginning
    - Doomkaiser Dragon
    - Tribe-Infecting Virus
    - Swords of Revealing Light
    - Interdimensional Matter Transporter
    - Dark Blade the Dragon Knight
    - Ring of Magnetism
    - Fiend Skull Dragon
    - Geartown
    - Malevolent Catastrophe
    - Reaper on the Nightmare
    - Reasoning
    - Psychic Lifetrancer
    - Darkfire Dragon
    - Revived King Ha Des
    - Ceasefire
    - Mystik Wok
    - Limiter Removal
    - Blade Knight
    - Umi
    - The Last Warrior from Another Planet
    - Avenging Knight Parshath
    - Tsukuyomi
    - Blaze Accelerator
    - King Dragun
    - Gladiator Proving Ground
    - Horn of Heaven
    - Ojama King
    - Infernity Archfiend
    - Zombyra the Dark
    - Prime Material Dragon
    - Metamorphosis
    - Shadow-Imprisoning Mirror
    - Night Assailant
    - "Shiny Black \"C\""
    - Master of Oz
    - Book of Life
    - Card Destruction
    - Sinister Serpent
    - Green Gadget
    - Dragoness the Wicked Knight
    - Drill Warrior
    - Infernity Necromancer
    - Magical Hats
    - Premature Burial
    - Swallow Flip
    - Asura Priest
    - Skill Successor
    - Twister
    - Cipher Soldier
    - Exchange
    - Disappear
    - Gravekeeper's Commandant
    - Hanewata
    - Black Garden
    - Phantom of Chaos
    - Dimensionhole
    - Hero's Rule 2
    - Berserk Gorilla
    - King of the Swamp
    - Negate Attack
    - Royal Tribute
    - Flame Ghost
    - The Legendary Fisherman
    - Gladiator Beast Gaiodiaz
    - Messenger of Peace
    - Widespread Ruin
    - Black Horn of Heaven
    - Chain Disappearance
    - Secret Barrel
    - Zombie Master
    - Xing Zhen Hu
    - Different Dimension Capsule
    - Hand Destruction
    - Lava Golem
    - Ojama Trio
    - Skull Lair
    - Gyaku-Gire Panda
    - XYZ-Dragon Cannon
    - Just Desserts
    - Ancient Gear Gadjiltron Dragon
    - Twin-Headed Thunder Dragon
    - Cost Down
    - Dark Necrofear
    - Final Attack Orders
    - Zaborg the Thunder Monarch
    - Remove Brainwashing
    - Zombie World
    - Ancient Gear Golem
    - Des Wombat
    - Level Limit - Area B
    - A Legendary Ocean
    - Cyber Jar
    - Ancient Gear
    - Black Pendant
    - Mass Driver
    - Poison Draw Frog
    - Dark Scorpion - Cliff the Trap Remover
    - Red Gadget
    - Cyber-Stein
    - Tailor of the Fickle
    - Trap Eater
    - Monster Gate
    - Tyrant Dragon
    - Nightmare Wheel
    - XX-Saber Ragigura
    - Book of Eclipse
    - Skilled Dark Magician
    - Delta Crow - Anti Reverse
    - Jowgen the Spiritualist
    - "Morphing Jar #2"
    - Quickdraw Synchron
    - Gravekeeper's Guard
    - Magical Merchant
    - Light of Intervention
    - Giltia the D. Knight
    - Nobleman of Extermination
    - Dark Flare Knight
    - Chimeratech Overdragon
    - Abyss Soldier
    - D.D. Warrior
    - Fiendish Chain
    - Dimension Fusion
    - Grandmaster of the Six Samurai
    - Spell Canceller
    - Gravekeeper's Stele
    - Amazoness Archer
    - Hero Blast
    - Thousand Dragon
    - Magic Drain
    - Wave-Motion Cannon
    - Sacred Crane
    - Red-Eyes Wyvern
    - Dark Magician of Chaos
    - Cyber Twin Dragon
    - Solidarity
    - Last Will
    - Anti-Spell Fragrance
    - Gigantes
    - Emergency Provisions
    - Graverobber
    - Hayabusa Knight
    - Des Koala
    - Iron Core of Koa'ki Meiru
    - Lightforce Sword
    - Cursed Seal of the Forbidden Spell
    - Mask of Darkness
    - Goblin Attack Force
    - Mirror Wall
    - Chain Energy
    - Non-Fusion Area
    - Black Skull Dragon
    - Pandemonium
    - Bickuribox
    - Parasite Paracide
    - Raregold Armor
    - Neko Mane King
    - Saber Slash
    - Hallowed Life Barrier
    - Summoner of Illusions
    - Dark Paladin
    - Great Shogun Shien
    - Appropriate
    - Big Shield Gardna
    - Armed Dragon LV5
    - Toon Table of Contents
    - Blast with Chain
    - Destiny HERO - Defender
    - Destiny HERO - Doom Lord
    - Elemental HERO Flame Wingman
    - Embodiment of Apophis
    - Fire Princess
    - Fusilier Dragon, the Dual-Mode Beast
    - Dark Mimic LV1
    - Goddess with the Third Eye
    - Hamon, Lord of Striking Thunder
    - Super Roboyarou
    - Level Up!
    - Manticore of Darkness
    - Fusionist
    - Sword Hunter
    - Newdoria
    - Terraforming
    - Token Thanksgiving
    - Vampire Lord
    - Cyber Saurus
    - Yellow Gadget
    - United We Stand
    - Destiny HERO - Fear Monger
    - Apprentice Magician
    - Instant Fusion
    - Mataza the Zapper
    - Elemental HERO Dark Neos
    - Time Seal
    - Elemental HERO Grand Neos
    - Charubin the Fire Knight
    - Fiend Comedian
    - Saber Hole
    - St. Joan
    - Anteatereatingant
    - Bazoo the Soul-Eater
    - Autonomous Action Unit
    - Chiron the Mage
    - Book of Taiyou
    - Poison of the Old Man
    - D.3.S. Frog
    - Karbonala Warrior
    - Different Dimension Gate
    - Milus Radiant
    - Fairy Meteor Crush
    - Roaring Ocean Snake
    - Five-Headed Dragon
    - G.B. Hunter
    - Desert Sunlight
    - Gladiator Beast's Respite
    - Hysteric Fairy
    - Gravekeeper's Servant
    - Marauding Captain
    - Flame Swordsman
    - Patrician of Darkness
    - Phoenixian Cluster Amaryllis
    - Golem Sentry
    - Psychic Commander
    - Sanwitch
    - Reload
    - Scroll of Bewitchment
    - Shield & Sword
    - Elemental HERO Thunder Giant
    - Solemn Wishes
    - Spear Cretin
    - Spear Dragon
    - Manju of the Ten Thousand Hands
    - Strike Ninja
    - Blowback Dragon
    - Terrorking Archfiend
    - Big Bang Shot
    - The End of Anubis
    - Roulette Barrel
    - Toll
    - Toon World
    - Tribute to The Doomed
    - Super Robolady
    - Vortex Trooper
    - Zoma the Spirit
    - Spell Reproduction
    - Archlord Kristya
    - Cannon Soldier
    - Chain Destruction
    - Superalloy Beast Raptinus
    - Dark Dust Spirit
    - Dark Illusion
    - Drop Off
    - Evil HERO Dark Gaia
    - Evil HERO Malicious Edge
    - Sea Dragon Lord Gishilnodon
    - Musician King
    - Stygian Sergeants
    - Summon Limit
    - Gaia the Dragon Champion
    - Royal Command
    - Bad Reaction to Simochi
    - Wall of Revealing Light
    - Barrel Dragon
    - Gearfried the Iron Knight
    - Contract with the Abyss
    - Swarm of Locusts
    - Dark Fusion
    - Dark Simorgh
    - Warrior of Tradition
    - Diffusion Wave-Motion
    - Jirai Gumo
    - DNA Transplant
    - Ectoplasmer
    - Fairy Box
    - Fake Trap
    - Giant Orc
    - Granmarg the Rock Monarch
    - Freed the Matchless General
    - Toon Cannon Soldier
    - Guardian Kay'est
    - Deepsea Shark
    - Guardian Sphinx
    - Heart of Clear Water
    - Possessed Dark Soul
    - Helpoemer
    - Byser Shock
    - Horus the Black Flame Dragon LV6
    - Enraged Battle Ox
    - Mausoleum of the Emperor
    - Gravekeeper's Spear Soldier
    - Nimble Momonga
    - Double Snare
    - Pineapple Blast
    - Reverse Trap
    - Greenkappa
    - Stumbling
    - The Dark Door
    - Turbo Warrior
    - Van'Dalgyon the Dark Dragon Lord
    - Skull Knight
    - Beast King Barbaros
    - Spell Economics
    - Black Salvo
    - Stealth Bird
    - Goldd, Wu-Lord of Dark World
    - A Feather of the Phoenix
    - Koa'ki Meiru Drago
    - Dark Mimic LV3
    - Limit Reverse
    - Beelze Frog
    - Copy Plant
    - D.D. Designator
    - Dark Eruption
    - Labyrinth Tank
    - Dimensional Alchemist
    - Metal Dragon
    - Magical Stone Excavation
    - Regenerating Mummy
    - Nettles
    - Phantom Dragon
    - Spell Shield Type-8
    - The Rock Spirit
    - Rose, Warrior of Revenge
    - Senju of the Thousand Hands
    - Skilled White Magician
    - Soul Taker
    - Smoke Grenade of the Thief
    - Acid Trap Hole
    - Armed Dragon LV7
    - Archfiend's Oath
    - Assault Mode Activate
    - Convulsion of Nature
    - Astral Barrier
    - Bait Doll
    - Empress Judge
    - Heavy Slump
    - Humanoid Worm Drake
    - Royal Magical Library
    - Sacred Phoenix of Nephthys
    - Des Lacooda
    - Hand of Nephthys
    - Swords of Concealing Light
    - Chaos Command Magician
    - Iron Blacksmith Kotetsu
    - Old Vindictive Magician
