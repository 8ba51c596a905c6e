"""Play by post: public rolls, sealed orders, and whole games by an exchange of files."""
