"""An exact, event-driven solver. Lengths are in millimetres and times in milliseconds, so speeds are m/s."""
