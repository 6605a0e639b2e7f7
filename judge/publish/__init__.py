"""The site: its pages, diagrams, MkDocs plugin and local server."""
