"""The languages of the window, and their catalogues."""
