"""Makes the pictures and the font subsets that the game ships."""
