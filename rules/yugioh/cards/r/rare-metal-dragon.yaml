name: Rare Metal Dragon
limits: no-normal-summon
