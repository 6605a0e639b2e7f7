name: Option Token
needs-history: which monster it follows
