name: Flame Swordsman
fusion: [{name: Flame Manipulator}, {name: Masaki the Legendary Swordsman}]
