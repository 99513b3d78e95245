"""The tools that Claude, MCP clients and `gate tools` call."""
