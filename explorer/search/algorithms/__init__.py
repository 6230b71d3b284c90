"""A folder for each family of algorithms, and the table that lists them."""
