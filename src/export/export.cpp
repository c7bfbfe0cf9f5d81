namespace fieldwalk {}
