"""Battleship: the seas, the heat map and its panels."""
