"""What the user works on, without Qt: a subject, its settings, its runs and a place in them."""
