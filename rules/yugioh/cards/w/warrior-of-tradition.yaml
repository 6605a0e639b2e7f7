name: Warrior of Tradition
fusion: [{name: Sonic Maid}, {name: Beautiful Headhuntress}]
