id: duel
title: An attack into Mirror Force
ruleset: [edison, modern]
phase: battle
A: {monsters: [a 1900 attacker], hand: [Heavy Storm]}
B: {life: 1500, spells: [Mirror Force, Torrential Tribute]}
play: [{attack: a 1900 attacker}]
