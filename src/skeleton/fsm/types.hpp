// The type trickery that the manager needs.
#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace fsm {

// A type's name, cut from the compiler's name for this very function. It spares each state and
// event from spelling its name a second time, for the flow file.
template <class T>
constexpr std::string_view full_name_of() {
#if defined(_MSC_VER) && !defined(__clang__)
    std::string_view name = __FUNCSIG__;
    name = name.substr(0, name.rfind(">("));
    return name.substr(name.rfind("full_name_of<") + 13);
#else
    std::string_view name = __PRETTY_FUNCTION__;
    name.remove_prefix(name.find("T = ") + 4);
    return name.substr(0, name.find_first_of(";]"));
#endif
}

// The same without its namespaces.
template <class T>
constexpr std::string_view name_of() {
    constexpr std::string_view name = full_name_of<T>();
    constexpr std::size_t start = name.find_last_of(": ", name.find('<')) + 1;
    return name.substr(start);
}

// The same for an enum's value, or "" for a number that the enum doesn't name.
template <auto Value>
constexpr std::string_view name_of_value() {
#if defined(_MSC_VER) && !defined(__clang__)
    std::string_view name = __FUNCSIG__;
    name = name.substr(0, name.rfind(">("));
#else
    std::string_view name = __PRETTY_FUNCTION__;
    name = name.substr(0, name.find_first_of(";]", name.find("Value = ")));
#endif
    name = name.substr(name.find_last_of(": <)") + 1);
    return name[0] >= '0' && name[0] <= '9' ? "" : name;
}

// The position of `T` among `List`, or the length of the list if it isn't there.
template <class T, class... List>
constexpr std::size_t index_of() {
    std::size_t index = 0;
    static_cast<void>(((std::is_same_v<T, List> || (++index, false)) || ...));
    return index;
}

// A list of events' types. It holds no value.
template <class... List>
struct Events {
    static constexpr std::size_t size = sizeof...(List);
    template <class Event>
    static constexpr std::size_t index = index_of<Event, List...>();

    // Calls `visit<Event>()` for each type.
    template <class Visit>
    static void for_each([[maybe_unused]] Visit visit) {
        (visit.template operator()<List>(), ...);
    }
};

// Joins lists into one that has each type once: Union<Events<A, B>, Events<B, C>>::Type is
// Events<A, B, C>. Each step moves one type from the second list into the first.
template <class Joined, class... Lists>
struct Union {
    using Type = Joined;
};

template <class Joined, class... Lists>
struct Union<Joined, Events<>, Lists...> : Union<Joined, Lists...> {};

template <class... Joined, class Next, class... Rest, class... Lists>
struct Union<Events<Joined...>, Events<Next, Rest...>, Lists...>
    : Union<std::conditional_t<(std::is_same_v<Next, Joined> || ...), Events<Joined...>,
                               Events<Joined..., Next>>,
            Events<Rest...>, Lists...> {};

} // namespace fsm
