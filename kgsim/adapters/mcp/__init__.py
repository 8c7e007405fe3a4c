"""An MCP server: a designer's assistant, or one character."""
