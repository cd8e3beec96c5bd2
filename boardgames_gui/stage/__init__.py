"""What scenes and pages share: the look, art, motion, keys, sound and common pieces."""
