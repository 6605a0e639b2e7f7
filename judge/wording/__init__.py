"""The sentences: steps, refusals and card text, from Jinja templates. Nothing below this layer makes prose."""
