#include "engine/app/placement.hpp"

#include "engine/data/toml_writer.hpp"
#include "engine/save/form.hpp"

#include <array>

namespace engine {
namespace {

struct Placed {
    platform::Window::Place place;
    int chosen_height = 0;

    bool fields(Form& form) {
        constexpr int most = 1 << 15;
        const std::array good{
            form.field("x", place.x, -most, most), form.field("y", place.y, -most, most),
            form.field("width", place.width, 1, most), form.field("height", place.height, 1, most),
            form.field("window_height", chosen_height)};
        return std::find(good.begin(), good.end(), false) == good.end();
    }
};

} // namespace

Placement::Placement(const platform::Window& window, Store& store, const int& chosen_height)
    : window_{window}, store_{store}, chosen_height_{chosen_height} {
    // A window manager may have pushed it off the screen, to make room for its title bar.
    if (const auto centred = window.place()) window.put(*centred);
    store.read("window", [&](Fields& fields) {
        Form form{fields, 1};
        Placed saved;
        if (saved.fields(form) && saved.chosen_height == chosen_height) window.put(saved.place);
    });
    saved_ = last_ = window.place();
}

void Placement::watch() {
    if (const auto now = window_.place()) last_ = now;
}

void Placement::save() {
    watch();
    if (std::exchange(saved_, last_) == last_) return;
    const auto read = [](Fields& fields) {
        Form form{fields, 1};
        Placed{}.fields(form);
    };
    store_.write("window", read, [this] {
        Value tree;
        Form form{tree, 1};
        int format = 1;
        form.field("format", format);
        Placed{*last_, chosen_height_}.fields(form);
        return toml_of(tree);
    });
}

} // namespace engine
