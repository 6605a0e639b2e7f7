# Monsters with no effect, and tokens.
cards:
  Kozaky:
    kind: monster
    subtype: normal
    passcode: 99171160
    attribute: DARK
    race: Fiend
    level: 1
    atk: 400
    def: 400
    source: https://edisonrul.ing/cards/k/kozaky.html
  Gene-Warped Warwolf:
    kind: monster
    subtype: normal
    passcode: 69247929
    attribute: EARTH
    race: Beast-Warrior
    level: 4
    atk: 2000
    def: 100
    nicknames: [warwolf, gene-warped]
    source: https://edisonrul.ing/cards/g/gene-warped-warwolf.html
  Luster Dragon:
    kind: monster
    subtype: normal
    passcode: 11091375
    attribute: WIND
    race: Dragon
    level: 4
    atk: 1900
    def: 1600
    nicknames: luster
    source: https://edisonrul.ing/cards/l/luster-dragon.html
  Summoned Skull:
    kind: monster
    subtype: normal
    passcode: 70781052
    attribute: DARK
    race: Fiend
    level: 6
    atk: 2500
    def: 1200
    archetypes: Archfiend
    nicknames: skull
    source: https://edisonrul.ing/cards/s/summoned-skull.html
  Mystical Elf:
    kind: monster
    subtype: normal
    passcode: 15025844
    attribute: LIGHT
    race: Spellcaster
    level: 4
    atk: 800
    def: 2000
    nicknames: elf
    source: https://edisonrul.ing/cards/m/mystical-elf.html
  Giant Soldier of Stone:
    kind: monster
    subtype: normal
    passcode: 13039848
    attribute: EARTH
    race: Rock
    level: 3
    atk: 1300
    def: 2000
    nicknames: [giant soldier, soldier of stone]
    source: https://edisonrul.ing/cards/g/giant-soldier-of-stone.html
  Dunames Dark Witch:
    kind: monster
    subtype: normal
    passcode: 12493482
    attribute: LIGHT
    race: Fairy
    level: 4
    atk: 1800
    def: 1050
    nicknames: dunames
    source: https://edisonrul.ing/cards/d/dunames-dark-witch.html
  Archfiend Soldier:
    kind: monster
    subtype: normal
    passcode: 49881766
    attribute: DARK
    race: Fiend
    level: 4
    atk: 1900
    def: 1500
    archetypes: Archfiend
    source: https://edisonrul.ing/cards/a/archfiend-soldier.html
  Celtic Guardian:
    kind: monster
    subtype: normal
    passcode: 91152256
    attribute: EARTH
    race: Warrior
    level: 4
    atk: 1400
    def: 1200
    archetypes: Celtic Guard
    nicknames: celtic
    source: https://edisonrul.ing/cards/c/celtic-guardian.html
  Sheep Token:
    kind: monster
    subtype: [normal, token]
    attribute: EARTH
    race: Beast
    level: 1
    atk: 0
    def: 0
    # Scapegoat lays this on the tokens that it makes. It is here too for one that a scenario starts with.
    effects: [{always: true, continuous: {cannot: tribute-summon}}]
  Fluff Token:
    kind: monster
    subtype: [normal, token]
    attribute: WIND
    race: Plant
    level: 1
    atk: 0
    def: 0
  Emissary of Darkness Token:
    kind: monster
    subtype: [normal, token]
    attribute: LIGHT
    race: Fairy
    level: 7
    atk: "?"
    def: "?"
