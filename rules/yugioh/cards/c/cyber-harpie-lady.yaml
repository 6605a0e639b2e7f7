name: Cyber Harpie Lady
