"""A tiny real-time game, which proves time, hidden views and simultaneous actions.

Everyone carries one lantern along a hedge. Each player sees only their own firefly, which hops now and then,
and must catch it twice before the sand runs out.
"""
