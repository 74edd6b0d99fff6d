add_doctest(layers testbed_support)
