"""Results, studies and scenarios as a notebook shows them."""
