// Lays labelled areas out in a column or a grid, and scrolls and draws them. A screen passes it to
// `give_input_to`, which makes all the calls below that begin `on_`.
#pragma once

#include "engine/input/actions.hpp"
#include "engine/ui/labelled_area.hpp"
#include "platform/audio.hpp"

namespace engine {

class ListBox {
public:
    using Item = LabelledArea;

    struct Layout {
        Point centre;
        // Of one item, with its gap. Left at 0, they are the ui_size of 300, 44 and 24.
        float width = 0, height = 0, text_size = 0;
        std::size_t columns = 1;
        bool by_wheel = true;
        std::size_t rows = 0; // shown at once, and the rest scroll; 0 for all that the screen holds
    };

    // An item of this ui_size is over 40 CSS pixels on the smallest phone, held sideways.
    static constexpr float finger_size = 76;

    // For fingers, and for large menus, it takes the second layout. Without one it keeps to about
    // the same height, with larger items in two columns, or scrolls.
    ListBox(platform::Audio& audio, Layout layout, std::optional<Layout> for_fingers = {});

    // Keeps the selection on the item with the same label, if there is one.
    void set_items(std::vector<Item> items);
    void select(std::size_t index); // and scrolls to it

    void on_command(Command command,
                    bool is_repeat = false); // only a fresh press goes round the end
    void on_pointer(Point at);
    void on_click(Point at);
    void on_wheel(int turns);
    void on_drag(float by); // downward
    void on_device(Device device, bool wants_large = false);
    void on_tick();
    void draw(Canvas& canvas) const;

    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] Rect rect_of(std::size_t index) const;
    [[nodiscard]] const std::vector<Item>& items() const { return items_; }
    [[nodiscard]] std::size_t selected() const { return selected_; }
    [[nodiscard]] bool shows(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> item_at(Point at) const;
    [[nodiscard]] std::size_t next(std::size_t index, Command direction, bool wraps) const;

    bool has_focus = true; // false while another area of its screen has it

private:
    void lay_out();
    void highlight(std::size_t index);
    void show_selection();
    void scroll_to(std::size_t top);
    [[nodiscard]] Rect scroll_bar() const;
    [[nodiscard]] Rect value_area(Rect item) const;
    void activate(int direction);
    void draw_items(Canvas& canvas) const;
    void draw_item(Canvas& canvas, std::size_t index) const;
    [[nodiscard]] std::size_t rows() const;
    [[nodiscard]] std::size_t shown_rows() const;

    platform::Audio& audio_;
    Layout usual_, layout_;
    std::optional<Layout> for_fingers_;
    enum class Size : std::uint8_t { usual, for_fingers, large };
    Size size_ = Size::usual;
    float pull_ = 0; // how far a finger has drawn the rows from their places
    std::vector<Item> items_;
    std::size_t selected_ = 0;
    std::size_t top_ = 0;      // the first row shown
    Point lag_, previous_lag_; // how far the highlight trails the selection
};

} // namespace engine
