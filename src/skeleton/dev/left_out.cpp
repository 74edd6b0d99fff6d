// Linked in place of the tools where the INSPECTOR option leaves them out.
#include "inspector/inspector.hpp"
#include "tool_flags.hpp"

engine::Plugin inspector::attach() {
    const auto refuse = [](engine::Flags& flags) {
        for (const auto& flag : flags.for_plugins) {
            if (flag.first != "inspect")
                throw std::runtime_error{"--" + flag.first + " is only in development builds"};
        }
    };
    return {dev::tool_flags(), refuse, [](auto&...) { return std::nullopt; }};
}
