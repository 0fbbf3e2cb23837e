"""Ask the rules about every state, and build the graph on which the other rooms work."""
