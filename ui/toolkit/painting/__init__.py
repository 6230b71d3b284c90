"""Views that paint onto any QPainter, and the marks that they share."""
