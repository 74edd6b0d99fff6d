// Mistakes in a state's class that would otherwise pass in silence, or be blamed on something else.
// Nothing here runs; it only makes the compiler name them.
#pragma once

#include "fsm/types.hpp"

#include <type_traits>

namespace fsm {

template <class S, class Context, class Argument>
inline constexpr bool takes = std::is_constructible_v<S, Context&, Argument>;

template <class S, class Argument>
inline constexpr bool answers = requires(S& state, Argument event) { state.on_answer(event); };

// A base class may declare `void on_answer(NoAnswer)`. A state's own then hides that one, which
// gives it away even in a final class.
struct NoAnswer {};

namespace detail {

template <class S>
auto listed_as_taken() {
    if constexpr (requires { typename S::Taken; })
        return typename S::Taken{};
    else
        return Events<>{};
}

template <class S>
auto listed_as_heard() {
    if constexpr (requires { typename S::Heard; })
        return typename S::Heard{};
    else
        return Events<>{};
}

struct AlsoAnswers {
    void on_answer();
};

template <class S>
struct Beside : S, AlsoAnswers {};

// The name is ambiguous in Beside exactly when S has it too, be it public or not.
template <class S>
inline constexpr bool names_on_answer = !requires { &Beside<S>::on_answer; };

// To find a function whose event isn't listed, a derived class adds a rival to it. Unlisted
// converts to any struct but those listed and their bases, so a call is ambiguous exactly when the
// state has such a function.
struct Rival {};

template <class... Listed>
struct Unlisted {
    template <class T>
        requires(std::is_class_v<T> && (!std::is_base_of_v<T, Listed> && ...))
    operator T&() const;
};

template <class S, class Context>
struct WithConstructor : S {
    using S::S;
    template <class = void> // or clang would prefer it to any that is inherited
    WithConstructor(Context&, Rival&);
};

template <class S>
struct WithAnswer : S {
    using S::on_answer; // on_answer must be public, because the manager calls it
    void on_answer(Rival&);
};

template <class S, class Context, class... Listed>
constexpr bool takes_unlisted(Events<Listed...> /*taken*/) {
    if constexpr (std::is_final_v<S>)
        return takes<S, Context, Unlisted<Listed...>>;
    else
        return takes<S, Context, Unlisted<Listed...>> ||
               !takes<WithConstructor<S, Context>, Context, Unlisted<Listed...>>;
}

template <class S, class... Listed>
constexpr bool hears_unlisted(Events<Listed...> /*heard*/) {
    if constexpr (std::is_final_v<S>)
        return answers<S, Unlisted<NoAnswer, Listed...>>;
    else if constexpr (names_on_answer<S>)
        return !answers<WithAnswer<S>, Unlisted<NoAnswer, Listed...>>;
    else
        return false;
}

// Whether the state has an on_answer for the event that the manager can't call.
template <class S, class Event>
constexpr bool misses_answer() {
    constexpr bool is_heard = answers<S, const Event&>;
    if constexpr (std::is_final_v<S>)
        return !is_heard && answers<S, Event&>;
    else if constexpr (!is_heard && names_on_answer<S>)
        return answers<WithAnswer<S>, Event&>;
    else
        return false;
}

// For a state that lists its own events.
template <class S, class Context, class... Taken, class... Heard>
constexpr void check_lists(Events<Taken...> taken, Events<Heard...> heard) {
    static_assert(
        (takes<S, Context, const Taken&> && ...),
        "each event in Takes<...> needs a public constructor from (Context&, const Event&)");
    static_assert((answers<S, const Heard&> && ...),
                  "each event in Hears<...> needs a public `void on_answer(const Event&)`; check "
                  "its spelling");
    static_assert(!takes_unlisted<S, Context>(taken),
                  "a constructor takes an event that isn't listed: add `public Takes<ThatEvent>` "
                  "after Raises<...>. If it is only a helper, give it other arguments");
    static_assert(!hears_unlisted<S>(heard), "an on_answer takes an event that isn't listed: add "
                                             "`public Hears<ThatEvent>` after Raises<...>");
}

// For a state that is tried with all the events.
template <class S, class Context, class Base, class... All, class... Raised>
constexpr void check_with(Events<All...> /*all*/, Events<Raised...> /*raised*/) {
    static_assert(((index_of<Raised, All...>() < sizeof...(All)) && ...),
                  "this state raises an event that isn't in the list of all events: add it");
    static_assert(
        ((takes<S, Context, const All&> || !(takes<S, Context, All&> || takes<S, Context, All>)) &&
         ...),
        "a constructor must take its event as `const Event&`; add the const");
    constexpr bool hears_none =
        answers<Base, NoAnswer> && !answers<S, NoAnswer> && !(answers<S, const All&> || ...);
    static_assert(!hears_none && !(misses_answer<S, All>() || ...),
                  "on_answer must be public, and take an event as `const Event&`");
}

} // namespace detail

// The events to try a state with.
template <class S, class AllEvents>
using TakenBy = typename Union<AllEvents, decltype(detail::listed_as_taken<S>())>::Type;
template <class S, class AllEvents>
using HeardBy = typename Union<AllEvents, decltype(detail::listed_as_heard<S>())>::Type;

// The first two mistakes would set off many more messages, so nothing is compiled after them.
template <class S, class Context, class Base, class AllEvents>
constexpr bool is_sound_state() {
    static_assert(std::is_convertible_v<S*, Base*>,
                  "a state must derive publicly from its base, as in `: public Raises<...>`");
    static_assert(!std::is_abstract_v<S>,
                  "this state leaves a pure virtual function out. Check that it has the same "
                  "arguments and `const`, as in `void draw(Canvas&) const override`");
    if constexpr (!std::is_convertible_v<S*, Base*> || std::is_abstract_v<S>) {
        return false;
    } else {
        if constexpr (AllEvents::size == 0) {
            detail::check_lists<S, Context>(TakenBy<S, AllEvents>{}, HeardBy<S, AllEvents>{});
        } else {
            detail::check_with<S, Context, Base>(AllEvents{}, typename S::Raised{});
        }
        return true;
    }
}

} // namespace fsm
