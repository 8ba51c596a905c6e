"""Reading what people write and save, with located errors; writing whole or not at all."""
