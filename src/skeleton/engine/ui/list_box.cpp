#include "engine/ui/list_box.hpp"

#include "engine/ui/widgets.hpp"

#include <cmath>

namespace engine {
namespace {

float margin() {
    return ui_size(16);
}

// How far a list around this point can reach up and down, and stay above the hint.
float most_height_at(Point centre) {
    return 2 * std::min(centre.y - margin(), screen_rect().h - ui_size(42) - centre.y);
}

// Fills in the usual sizes, and narrows a list that would be wider than the screen.
ListBox::Layout completed(ListBox::Layout layout) {
    if (layout.width == 0) layout.width = ui_size(300);
    if (layout.height == 0) layout.height = ui_size(44);
    if (layout.text_size == 0) layout.text_size = ui_size(24);
    const auto columns = static_cast<float>(layout.columns);
    if (layout.width * columns > screen_rect().w)
        layout.width = (screen_rect().w - 3 * margin()) / columns;
    return layout;
}

std::size_t turned(std::size_t index, int by, std::size_t count, bool wraps) {
    if (!wraps && index == (by < 0 ? 0 : count - 1)) return index;
    return (index + count + static_cast<std::size_t>(by + 1) - 1) % count;
}

ListBox::Layout enlarged(ListBox::Layout layout, std::size_t count) {
    const float size = ui_size(ListBox::finger_size);
    const std::size_t rows = (count + layout.columns - 1) / layout.columns;
    const float room =
        layout.height * static_cast<float>(layout.rows > 0 ? layout.rows : rows) + ui_size(40);
    const float half_width = std::min(layout.centre.x, screen_rect().w - layout.centre.x);
    if (layout.columns == 1 && count > 1 && size * static_cast<float>(count) > room &&
        layout.width <= half_width - margin())
        layout.columns = 2;
    layout.width = std::max(layout.width, size);
    layout.height = std::max(layout.height, size);
    layout.text_size = std::max(layout.text_size, ui_size(26));
    const float most = most_height_at(layout.centre);
    layout.rows =
        static_cast<std::size_t>(std::max(2.0F, std::min(room, most) / layout.height + 0.2F));
    return layout;
}

} // namespace

ListBox::ListBox(platform::Audio& audio, Layout layout, std::optional<Layout> for_fingers)
    : audio_{audio}, usual_{completed(layout)}, layout_{usual_} {
    if (for_fingers) for_fingers_ = completed(*for_fingers);
}

void ListBox::lay_out() {
    layout_ =
        size_ == Size::usual ? usual_ : for_fingers_.value_or(enlarged(usual_, items_.size()));
    if (size_ != Size::usual)
        layout_.columns = std::clamp<std::size_t>(items_.size(), 1, layout_.columns);
    if (size_ == Size::large)
        layout_.text_size = std::max(layout_.text_size, std::min(ui_size(32), layout_.width / 6));
    scroll_to(top_);
    if (shown_rows() == rows()) pull_ = 0;
    if (!shows(selected_)) show_selection();
}

void ListBox::set_items(std::vector<Item> items) {
    selected_ = same_area(items_, selected_, items).value_or(0);
    items_ = std::move(items);
    lay_out();
}

void ListBox::select(std::size_t index) {
    highlight(index);
    show_selection();
}

void ListBox::highlight(std::size_t index) {
    if (index == selected_ || index >= items_.size()) return;
    previous_lag_ = lag_ = lag_ + rect_of(selected_).centre() - rect_of(index).centre();
    selected_ = index;
    audio_.play("ui/move");
}

void ListBox::on_command(Command command, bool is_repeat) {
    if (items_.empty()) return;
    const bool is_sideways = command == Command::left || command == Command::right;
    if (command == Command::confirm || (is_sideways && items_[selected_].adjust)) {
        activate(command == Command::left ? -1 : 1);
    } else if (ActionId{command}.is_direction()) {
        select(next(selected_, command, !is_repeat));
    }
}

void ListBox::on_pointer(Point at) {
    if (const auto index = item_at(at)) highlight(*index);
}

void ListBox::on_click(Point at) {
    if (const Rect bar = scroll_bar();
        shown_rows() < rows() && !item_at(at) && bar.grown(ui_size(12)).contains(at)) {
        const float share = std::clamp((at.y - bar.y) / bar.h, 0.0F, 1.0F);
        const auto row = static_cast<std::size_t>(share * static_cast<float>(rows()));
        return select(std::min(row * layout_.columns, items_.size() - 1));
    }
    if (!item_at(at)) return;
    on_pointer(at);
    const Rect value = value_area(rect_of(selected_));
    activate(at.x > value.x - margin() && at.x < value.centre().x ? -1 : 1);
}

void ListBox::on_wheel(int turns) {
    if (turns != 0 && layout_.by_wheel) on_command(turns > 0 ? Command::up : Command::down, true);
}

void ListBox::on_drag(float by) {
    const float half = layout_.height / 2;
    float pull = pull_ + by;
    for (; pull > half && top_ > 0; pull -= layout_.height) scroll_to(top_ - 1);
    for (; pull < -half && top_ + shown_rows() < rows(); pull += layout_.height)
        scroll_to(top_ + 1);
    pull_ = std::clamp(pull, top_ + shown_rows() < rows() ? -half : 0, top_ > 0 ? half : 0);
    if (!items_.empty() && !shows(selected_)) selected_ = top_ * layout_.columns;
}

// Called in each tick in which no finger is down.
void ListBox::on_device(Device device, bool wants_large) {
    pull_ = std::abs(pull_) < ui_size(1) ? 0 : pull_ * 0.7F;
    const Size size = wants_large               ? Size::large
                      : device == Device::touch ? Size::for_fingers
                                                : Size::usual;
    if (std::exchange(size_, size) != size) lay_out();
}

void ListBox::on_tick() {
    previous_lag_ = lag_;
    lag_ = std::hypot(lag_.x, lag_.y) < ui_size(1) ? Point{} : lag_ * 0.5F;
}

std::size_t ListBox::next(std::size_t index, Command direction, bool wraps) const {
    const int by = direction == Command::left || direction == Command::up ? -1 : 1;
    const bool is_sideways = direction == Command::left || direction == Command::right;
    const std::size_t columns = layout_.columns;
    const std::size_t column = turned(index % columns, is_sideways ? by : 0, columns, wraps);
    const std::size_t row = turned(index / columns, is_sideways ? 0 : by, rows(), wraps);
    return std::min(row * columns + column, items_.size() - 1);
}

// With a row to spare on each side, so that a player sees what comes next.
void ListBox::show_selection() {
    const std::size_t row = selected_ / layout_.columns, spare = shown_rows() > 2 ? 1 : 0;
    if (row < top_ + spare) scroll_to(row - std::min(row, spare));
    if (row + spare >= top_ + shown_rows()) scroll_to(row + spare + 1 - shown_rows());
}

void ListBox::scroll_to(std::size_t top) {
    top = std::min(top, rows() - shown_rows());
    if (top != std::exchange(top_, top)) pull_ = 0, previous_lag_ = lag_ = {};
}

void ListBox::activate(int direction) {
    const Item item = items_[selected_]; // a copy, because its function may replace the items
    previous_lag_ = lag_ = {};           // this screen may be frozen next
    if (item.adjust) item.adjust(direction);
    if (item.choose) item.choose();
    audio_.play(item.adjust ? "ui/move" : "ui/confirm");
}

void ListBox::draw(Canvas& canvas) const {
    if (items_.empty()) return;
    draw_items(canvas);
    if (shown_rows() == rows()) return;

    const Rect bar = scroll_bar();
    const float row = bar.h / static_cast<float>(rows());
    const float length = std::max(ui_size(12), row * static_cast<float>(shown_rows()));
    const float way = static_cast<float>(top_) / static_cast<float>(rows() - shown_rows());
    canvas.box(bar, ui_size(3), canvas.look().raised);
    canvas.box({bar.x, bar.y + (bar.h - length) * way, bar.w, length}, ui_size(3),
               canvas.look().accent);
}

void ListBox::draw_items(Canvas& canvas) const {
    // While the rows are pulled, a part of one more shows.
    const Canvas::Scope scope = canvas.clip(pull_ == 0 ? screen_rect() : bounds());
    const std::size_t first = (top_ - (pull_ > 0 ? 1 : 0)) * layout_.columns;
    const std::size_t end =
        std::min(items_.size(), (top_ + shown_rows() + (pull_ < 0 ? 1 : 0)) * layout_.columns);
    for (std::size_t index = first; size_ != Size::usual && index < end; ++index)
        canvas.box(rect_of(index).grown(ui_size(-4)), ui_size(9),
                   canvas.look().raised.faded(0.45F));
    const Rect rect = rect_of(selected_).grown(ui_size(-2));
    const Point lag =
        canvas.blend < 1 ? previous_lag_ + (lag_ - previous_lag_) * canvas.blend : Point{};
    if (has_focus)
        canvas.box({rect.x + lag.x, rect.y + lag.y, rect.w, rect.h}, ui_size(9),
                   canvas.look().raised, canvas.look().accent);
    for (std::size_t index = first; index < end; ++index) draw_item(canvas, index);
}

void ListBox::draw_item(Canvas& canvas, std::size_t index) const {
    const Item& item = items_[index];
    const Rect rect = rect_of(index);
    const bool is_lit = index == selected_ && has_focus;
    const Color tint = is_lit ? canvas.look().accent : canvas.look().text;
    platform::TextStyle style{
        .size = layout_.text_size, .color = tint, .max_width = rect.w - ui_size(12)};
    if (!item.value) return canvas.text(item.label, rect.centre(), style);

    const std::string value_text = canvas.translated(item.value());
    const std::string label_text = canvas.translated(item.label);
    Rect value = value_area(rect);
    if (!item.adjust) { // with no arrows to keep in place, a long value can spread toward its label
        const float label_end = rect.x + margin() + canvas.text_width(label_text, style.size);
        const float spare = value.x - label_end - 2 * margin();
        const float wanted = canvas.text_width(value_text, style.size) - value.w;
        const float more = std::max(0.0F, std::min(spare, wanted));
        value = {value.x - more, value.y, value.w + more, value.h};
    }
    style.max_width = value.w - (item.adjust ? ui_size(30) : 0);
    canvas.line_of_text(value_text, value.centre(), style);
    style.align = Align::left;
    style.max_width = std::max(value.x - rect.x - 2 * margin(), margin());
    canvas.line_of_text(label_text, {rect.x + margin(), rect.centre().y}, style);
    if (!item.adjust) return;
    const Color arrows = is_lit ? canvas.look().accent : canvas.look().faint;
    draw_chevron(canvas, {value.x, value.centre().y}, -1, arrows);
    draw_chevron(canvas, {value.right(), value.centre().y}, 1, arrows);
}

Rect ListBox::bounds() const {
    return Rect::around(layout_.centre, layout_.width * static_cast<float>(layout_.columns),
                        layout_.height * static_cast<float>(shown_rows()));
}

// It grows with large text, and always leaves half of the item to the label.
Rect ListBox::value_area(Rect item) const {
    const float width = std::min(std::max(ui_size(190), layout_.text_size * 7.3F), item.w / 2);
    return {item.right() - margin() - width, item.y, width, item.h};
}

Rect ListBox::scroll_bar() const {
    return {bounds().right() + ui_size(1), bounds().y + ui_size(4), ui_size(5),
            bounds().h - ui_size(8)};
}

bool ListBox::shows(std::size_t index) const {
    const std::size_t row = index / layout_.columns;
    return index < items_.size() && row >= top_ && row < top_ + shown_rows();
}

Rect ListBox::rect_of(std::size_t index) const {
    const std::size_t column = index % layout_.columns, row = index / layout_.columns;
    return {bounds().x + layout_.width * static_cast<float>(column),
            bounds().y + pull_ +
                layout_.height * (static_cast<float>(row) - static_cast<float>(top_)),
            layout_.width, layout_.height};
}

std::optional<std::size_t> ListBox::item_at(Point at) const {
    const Rect first = rect_of(top_ * layout_.columns);
    const float column = (at.x - first.x) / first.w, row = (at.y - first.y) / first.h;
    if (column < 0 || row < 0 || column >= static_cast<float>(layout_.columns)) return std::nullopt;
    const std::size_t index =
        (top_ + static_cast<std::size_t>(row)) * layout_.columns + static_cast<std::size_t>(column);
    return shows(index) ? std::optional{index} : std::nullopt;
}

std::size_t ListBox::rows() const {
    return (items_.size() + layout_.columns - 1) / layout_.columns;
}

std::size_t ListBox::shown_rows() const {
    const float room = most_height_at(layout_.centre);
    const auto fit = static_cast<std::size_t>(std::max(1.0F, room / layout_.height));
    // One that is wholly on the screen may cover the hint, and doesn't scroll.
    const float height = layout_.height * static_cast<float>(rows());
    const bool on_screen =
        height / 2 <= std::min(layout_.centre.y, screen_rect().h - layout_.centre.y);
    return std::min(rows(), layout_.rows > 0 ? layout_.rows : on_screen ? rows() : fit);
}

} // namespace engine
