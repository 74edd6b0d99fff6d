add_doctest(engine testbed_support testbed_screens)
# The lint reads a target's files as one, and these mean the tests' Script, not the engine's.
set_source_files_properties(language_test.cpp screen_size_test.cpp time_test.cpp touch_test.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_refusals(mistakes testbed_screens testbed/screens.hpp
    no_draw "leaves a pure virtual function out"
    private_answer "each event in Hears<...> needs a public"
    private_answer_beside_a_public_one "add .public Hears<ThatEvent>"
    changeable_answer "needs a public .void on_answer.const Event&"
    misspelt_answer "check its spelling"
    wrong_answer "each event in Hears<...> needs"
    unlisted_answer "add .public Hears<ThatEvent>"
    unlisted_constructor "add .public Takes<ThatEvent>"
    two_unlisted_constructors "add .public Takes<ThatEvent>"
    changeable_event "needs a public constructor from .Context&, const Event&"
    no_header "include the header that defines this type in game/everything.hpp"
    private_base "must derive publicly"
    no_fields "needs a public .void fields"
    no_choices "needs its Choices")
