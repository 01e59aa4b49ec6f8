"""How the game looks: pictures, text, sprites and the stage that shows them."""
