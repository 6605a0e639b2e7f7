"""What runs judge for other programs: the editor's service, on a server or in the browser, and the MCP server."""
