name: Pyro Clock of Destiny
effects:
  - do:
      advance-count:
        hidden: true
        name: [Swords of Revealing Light, Lightforce Sword, Final Countdown, Deck Devastation Virus]
errata:
  - until: 2005-08-31
    erratum: It does not reach Deck Devastation Virus.
    revise: {1: {do: {advance-count: {hidden: true, name: [Swords of Revealing Light, Lightforce Sword, Final Countdown]}}}}
  - from: unknown
    erratum: It reaches every card that counts turns.
    revise:
      1:
        do:
          advance-count:
            hidden: true
            name: [Swords of Revealing Light, Lightforce Sword, Final Countdown, Deck Devastation Virus, Eradicator Epidemic Virus,
                   Planet Pollutant Virus, Nightmare's Steelcage, Big Evolution Pill, Steel Scorpion, Zone Eater, The Wicked Avatar]
