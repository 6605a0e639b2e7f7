name: Darkness Approaches
known-wrong:
  - with: [Sasuke Samurai, Mystic Swordsman LV2, Mystic Swordsman LV4, Mystic Swordsman LV6, Paladin of White Dragon, The Six Samurai - Irou,
           Search Striker, 8-Claws Scorpion, Razor Lizard, Acid Trap Hole, Bombardment Beetle, Hieracosphinx, Ceasefire, The Spell Absorbing Life,
           Dark-Piercing Light, Book of Eclipse]
    says: An effect for face-down defense position monsters may reach one here that it has set in attack position, though by its text it does not.
effects:
  - cost: {discard: {count: 2}}
    target: {from: monsters, face: up}
    do: {change-position: target, to: set, as-it-lies: true}
errata:
  - from: unknown
    erratum: The monster is set in defense position.
    known-wrong: null
    revise: {1: {do: {change-position: target, to: set}}}
