"""The tools that come with gate, one file a tool. Every `Tool` in a module here is found."""
