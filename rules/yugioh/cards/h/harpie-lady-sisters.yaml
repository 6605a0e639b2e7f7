name: Harpie Lady Sisters
limits: no-normal-summon
summoned-only: {by: {name: Elegant Egotist}, first: true}
