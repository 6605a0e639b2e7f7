format: 2
templates:
  after-each:
    note: Without a chain, right after each activation of a card that fits `card` has resolved. The card adds what it does.
    needs: card
    effects:
      automatic: true
      when: {resolved: any, by-card: {card-activation: true, witnessed: true, $card: true}}
  spell-counters:
    note: The card gains `count` spell counters for each spell that resolves.
    defaults: {count: 1}
    effects: {use: after-each, card: {kind: spell}, do: {add-counter: spell, count: $count}}
  arcana-force:
    note: The toss of an Arcana Force. The card adds effects named heads and tails, each `if` it is noted so.
    effects:
      name: toss
      when: {summoned: self}
      do: {toss: 1, if: {is: {face: up}}, and: {apply: {note: heads}}, else: {apply: {to: {of: self, face: up}, note: tails}}}
  neos-fusion:
    note: A contact fusion that goes back to the extra deck in each end phase.
    effects:
      - {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
      - {name: return, when: end-phase, do: {to-deck: {of: self, face: up}}}
  neos-may-stay:
    note: What a card lends to such a fusion in the place of its own return, so that it returns only by choice.
    effects:
      name: return
      when: end-phase
      from: monsters
      optional: true
      do:
        if: {is: {name: Elemental HERO Chaos Neos}}
        to-deck: {of: self, face: up}
        and: {change-position: {kind: monster, face: up, count: all}, to: set}
        else: {to-deck: {of: self, face: up}}
  trap-monster:
    note: A trap that summons itself `as` a monster. Its effects as a monster say "from monsters".
    needs: as
    defaults: {position: null}
    effects:
      do: {summon-as: self, being: {kind: monster, still: true, $as: true}, position: $position}
  crystal-beast:
    note: A monster that may stay as a continuous spell when it is destroyed. The card says so with `being` too.
    effects:
      continuous: {instead: {of: going-to-graveyard, how: destroyed, optional: true, goes: spells}}
  hex-sealed:
    note: A fusion substitute that tributes itself and the other materials to summon a fusion monster of that `attribute`.
    needs: attribute
    effects:
      - use: fusion-substitute
      - cost: [{pick: {from: extra, subtype: fusion, attribute: $attribute}, as: made}, {tribute-materials: made}]
        do: {special-summon: made}
  samurai-stand-in:
    note: Another Six Samurai may be destroyed in its place. After a battle, that one leaves when a loser would.
    effects:
      continuous:
        - instead: {of: destruction, cause: [effect, cost, rule], optional: true, do: {destroy: &comrade {side: you, kind: monster, archetype: Six Samurai, except: self}}}
        - instead:
            of: destruction
            cause: battle
            optional: true
            do: {pick: *comrade, as: fallen, and: {later: {when: battle-ends, do: {destroy: fallen}}}}
