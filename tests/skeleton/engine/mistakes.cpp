// Mistakes in a game that must not compile. The build turns on one at a time.
#include "testbed/screens.hpp"

namespace mistakes {

using namespace testbed;

using Base = fsm::Raises<engine::ScreenOf<Context>, Back>;

#if defined(MISTAKE_private_base)
class Screen : Base {
#elif defined(MISTAKE_unlisted_answer)
class Screen : public Base, public fsm::Takes<Pause> {
#elif defined(MISTAKE_unlisted_constructor) || defined(MISTAKE_two_unlisted_constructors)
class Screen : public Base, public fsm::Hears<Play> {
#else
class Screen : public Base, public fsm::Takes<Pause>, public fsm::Hears<Play> {
#endif
#if defined(MISTAKE_private_answer) || defined(MISTAKE_private_answer_beside_a_public_one)
    void on_answer(const Back& /*answer*/) {}
#endif

public:
    explicit Screen(Context& context) : Base{context} {}

#ifdef MISTAKE_two_unlisted_constructors
    Screen(Context& context, Exit /*event*/) : Base{context} {}
#endif
#ifdef MISTAKE_changeable_event
    Screen(Context& context, Pause& /*event*/) : Base{context} {}
#else
    Screen(Context& context, const Pause& /*event*/) : Base{context} {}
#endif

#if defined(MISTAKE_changeable_answer)
    void on_answer(Play& /*answer*/) {}
#elif defined(MISTAKE_misspelt_answer)
    void on_anwser(const Play& /*answer*/) {}
#elif defined(MISTAKE_wrong_answer)
    void on_answer(const Exit& /*answer*/) {}
#elif !defined(MISTAKE_private_answer)
    void on_answer(const Play& /*answer*/) {}
#endif
#ifndef MISTAKE_no_draw
    void draw(engine::Canvas& /*canvas*/) const override {}
#endif
};

Manager::Kind screen() {
    return Manager::kind_of<Screen>();
}

struct Save {
    Pace pace = Pace::slow;

#ifdef MISTAKE_no_choices
    void fields(engine::Form& form) { form.field("pace", pace); }
#elif !defined(MISTAKE_no_fields)
    void fields(engine::Form& form) { form.field("pace", pace, paces()); }
#endif
};

#ifdef MISTAKE_no_header
struct Unseen;

bool has_unseen(engine::Saves& saves) {
    return engine::Record<Unseen>{saves, "unseen"}.exists();
}
#endif

bool has_save(engine::Saves& saves) {
    return engine::Record<Save>{saves, "save"}.exists();
}

} // namespace mistakes
