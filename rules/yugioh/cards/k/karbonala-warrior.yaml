name: Karbonala Warrior
fusion: [{name: "M-Warrior #1"}, {name: "M-Warrior #2"}]
