"""Writers of figures for LaTeX: TikZ for boards, and `forest` for trees."""
