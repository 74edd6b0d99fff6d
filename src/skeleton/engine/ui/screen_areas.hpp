// All the labelled areas of one screen: the items of its list, and then its own. One of them has
// the focus. The pointer, the keys, scripts, the screen reader and the explorer all go through
// this.
#pragma once

#include "engine/ui/list_box.hpp"

namespace engine {

class ScreenAreas {
public:
    using Index = std::size_t;

    void set_list(ListBox& list) { list_ = &list; }
    void set_own(std::vector<LabelledArea> areas); // the focus and a drag stay with their labels
    [[nodiscard]] ListBox* list() const { return list_; }
    [[nodiscard]] const std::vector<LabelledArea>& own() const { return own_; }

    [[nodiscard]] std::size_t size() const { return listed() + own_.size(); }
    [[nodiscard]] std::size_t listed() const; // how many are the list's
    [[nodiscard]] const LabelledArea& operator[](Index index) const;
    [[nodiscard]] std::vector<std::string> labels() const;
    [[nodiscard]] Rect rect_of(Index index) const;
    [[nodiscard]] bool shows(Index index) const;
    [[nodiscard]] std::optional<Index> focused() const;
    // Where two overlap, it is the later one. One that is being dragged is left out.
    [[nodiscard]] std::optional<Index> index_at(Point at) const;
    [[nodiscard]] Point point_on(Index index) const; // that no other area covers, if there is one
    // The directions that would take the focus there, if any would.
    [[nodiscard]] std::optional<std::vector<Command>> way_to(Index index) const;

    void on_device(Device device, bool wants_large);
    void hover(Point at);
    void end_hover() { focus_own(std::nullopt); }
    // Each returns whether one of the screen's own areas has taken the input.
    bool on_command(Command command, bool is_repeat);
    bool click(Point at);
    bool grab(Point at); // an area that can be dragged

    void drag_by(Point pull); // from where it was grabbed
    void drop(Point at);
    void let_go(); // and it returns to its place

private:
    using Focus = std::optional<Index>;

    [[nodiscard]] Focus next(Focus from, Command direction, bool wraps) const;
    [[nodiscard]] std::vector<std::vector<Index>> rows() const;
    [[nodiscard]] Rect place_of(Index stop) const;
    [[nodiscard]] std::optional<Index> own_at(Point at) const;
    void focus_own(std::optional<Index> own);

    struct Drag {
        Index own;
        Rect home;
        Point pull;
    };

    ListBox* list_ = nullptr;
    std::vector<LabelledArea> own_;
    std::optional<Index> own_focus_; // with none, the list has it
    std::optional<Drag> drag_;
    bool is_by_pointer_ = false; // the focus is only a hover
    float least_reach_ = 0;      // a smaller area also takes the presses around it
};

} // namespace engine
