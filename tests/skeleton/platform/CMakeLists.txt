add_doctest(platform testbed_support sdl)
