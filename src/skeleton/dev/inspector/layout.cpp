#include "inspector/layout.hpp"

#include <map>
#include <numeric>
#include <set>

namespace inspector {
namespace {

constexpr float node_height = 22, cell_height = 34, filled = 0.75F; // of a cell's width
constexpr float flat_cell_height = 30; // with no parent's border to keep clear of
constexpr std::size_t most_columns = 7, most_rows = 6, rows_in_panel = 5;

float count_of(std::size_t count) {
    return static_cast<float>(count);
}

std::size_t rows_of(const fsm::Spec& spec, const std::string& name) {
    const auto found =
        std::find_if(spec.states.begin(), spec.states.end(),
                     [&](const fsm::StateSpec& state) { return state.name == name; });
    return found == spec.states.end() ? 0 : found->rows.size();
}

// The states by their distance from the first. Those that can't be reached come last.
std::vector<std::vector<std::string>> by_distance(const fsm::Spec& spec) {
    std::map<std::string, const fsm::StateSpec*> states;
    for (const fsm::StateSpec& state : spec.states) states[state.name] = &state;
    std::set<std::string> seen{spec.initial};
    std::vector<std::vector<std::string>> columns{{spec.initial}};
    while (!columns.back().empty()) {
        std::vector<std::string> next;
        for (const std::string& name : columns.back()) {
            if (!states.contains(name)) continue;
            for (const fsm::RowSpec& row : states[name]->rows) {
                for (const fsm::TargetSpec& to : fsm::targets_of(row)) {
                    if (seen.insert(to.state).second) next.push_back(to.state);
                }
            }
        }
        columns.push_back(next);
    }
    for (const fsm::StateSpec& state : spec.states) {
        if (!seen.contains(state.name)) columns.back().push_back(state.name);
    }
    if (columns.back().empty()) columns.pop_back();
    // A column that is too tall for the inspector's panel gives its last states to the one before.
    for (std::size_t x = 2; x < columns.size(); ++x) {
        while (columns[x].size() > rows_in_panel && columns[x - 1].size() < rows_in_panel) {
            columns[x - 1].push_back(columns[x].back());
            columns[x].pop_back();
        }
    }
    // From the middle of its column, the busiest state's arrows have room to fan out.
    for (std::vector<std::string>& column : columns) {
        const auto busiest = std::max_element(column.begin(), column.end(),
                                              [&](const std::string& a, const std::string& b) {
                                                  return rows_of(spec, a) < rows_of(spec, b);
                                              });
        std::swap(*busiest, column[(column.size() - 1) / 2]);
    }
    return columns;
}

// A machine too long or too wide for that winds down and up a grid, in the same order.
std::vector<std::vector<std::string>> folded(const std::vector<std::vector<std::string>>& columns) {
    std::vector<std::string> all;
    bool fits = columns.size() <= most_columns;
    for (const auto& column : columns) {
        all.insert(all.end(), column.begin(), column.end());
        fits = fits && column.size() <= most_rows;
    }
    if (fits) return columns;
    const std::size_t rows =
        std::min(most_rows + 1, (all.size() + most_columns - 1) / most_columns);
    std::vector<std::vector<std::string>> grid;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index % rows == 0) grid.emplace_back();
        grid.back().insert(grid.size() % 2 == 1 ? grid.back().end() : grid.back().begin(),
                           all[index]);
    }
    return grid;
}

std::vector<Node> lay_out_flat(const fsm::Spec& spec, Rect area, float widest_node) {
    const auto columns = folded(by_distance(spec));
    const float pitch = std::min(area.w / count_of(columns.size()), widest_node / filled);
    // The width that is left over goes between tall columns, where labels have no other room.
    std::vector<float> shares(columns.size(), 2); // the last is halved, for the two sides
    for (std::size_t x = 0; x + 1 < columns.size(); ++x) {
        const float rows = count_of(std::min(columns[x].size(), columns[x + 1].size()));
        shares[x] += rows * rows;
    }
    const float share = (area.w - pitch * count_of(columns.size())) /
                        std::accumulate(shares.begin(), shares.end(), 0.0F);
    std::vector<Node> nodes;
    float left = area.x + share;
    for (std::size_t x = 0; x < columns.size(); ++x) {
        const float rise = area.h / count_of(columns[x].size());
        for (std::size_t y = 0; y < columns[x].size(); ++y) {
            const Point centre{left + pitch / 2, area.y + rise * (count_of(y) + 0.5F)};
            nodes.push_back(
                {columns[x][y],
                 Rect::around(centre, std::min(widest_node, pitch * filled), node_height)});
        }
        left += pitch + share * shares[x];
    }
    return nodes;
}

// Nested states are measured in cells, one for each innermost state, and then share out the area.
class Nesting {
public:
    Nesting(const fsm::Spec& spec, float widest_node) : spec_{spec}, widest_node_{widest_node} {}

    [[nodiscard]] Point room() const {
        float cells = 0;
        for (const Column& column : columns_of({})) cells += width_of(column);
        return {cells * widest_node_ / filled, height_inside({})};
    }

    std::vector<Node> lay_out(Rect area) {
        place_children({}, area);
        return std::move(nodes_);
    }

private:
    using Column = std::vector<const fsm::StateSpec*>;
    static constexpr float header = 15, padding = 4;

    // Regions share one column, and each is one line of states. Otherwise a parent has a column of
    // its own, and plain states go two or more to a column.
    [[nodiscard]] std::vector<Column> columns_of(const fsm::StateSpec& parent) const {
        std::size_t children = 0, most = 2;
        bool is_region = false;
        for (const fsm::StateSpec& state : spec_.states) {
            if (state.parent == parent.name && ++children > 2 * most * most) ++most;
            is_region = is_region || (state.parallel && state.name == parent.parent);
        }
        if (is_region && children <= 4) most = 1;

        std::vector<Column> columns;
        bool open = false;
        for (const fsm::StateSpec& state : spec_.states) {
            if (state.parent != parent.name) continue;
            const bool plain = !has_children(state);
            if (columns.empty() || !(parent.parallel || (plain && open))) columns.emplace_back();
            columns.back().push_back(&state);
            open = plain && columns.back().size() < most;
        }
        return columns;
    }

    [[nodiscard]] bool has_children(const fsm::StateSpec& state) const {
        return std::any_of(spec_.states.begin(), spec_.states.end(),
                           [&](const fsm::StateSpec& other) { return other.parent == state.name; });
    }

    [[nodiscard]] float height_inside(const fsm::StateSpec& parent) const {
        float tallest = 0;
        for (const Column& column : columns_of(parent)) {
            for (const fsm::StateSpec* state : column) {
                const float own = has_children(*state)
                                      ? height_inside(*state) + header + 1.5F * padding
                                      : cell_height;
                tallest = std::max(tallest, own * count_of(column.size()));
            }
        }
        return tallest;
    }

    [[nodiscard]] float width_of(const Column& column) const {
        float widest = 1;
        for (const fsm::StateSpec* state : column) {
            float width = 0.1F;
            for (const Column& inner : columns_of(*state)) width += width_of(inner);
            widest = std::max(widest, width);
        }
        return widest;
    }

    void place_children(const fsm::StateSpec& parent, Rect area) {
        const std::vector<Column> columns = columns_of(parent);
        float total = 0;
        for (const Column& column : columns) total += width_of(column);
        for (const Column& column : columns) {
            Rect cell{area.x, area.y, area.w * width_of(column) / total,
                      area.h / count_of(column.size())};
            for (const fsm::StateSpec* state : column) {
                place(*state, cell, parent.parallel);
                cell.y += cell.h;
            }
            area.x += cell.w;
        }
    }

    void place(const fsm::StateSpec& state, Rect cell, bool is_region) {
        if (!has_children(state)) {
            const float width = std::min(widest_node_, cell.w * 0.9F),
                        height = std::min(node_height, cell.h * 0.66F);
            return nodes_.push_back({state.name, Rect::around(cell.centre(), width, height)});
        }
        const Rect box = cell.grown(-padding / 2);
        nodes_.push_back({state.name, box, true, is_region});
        place_children(state, {box.x + padding, box.y + header, box.w - 2 * padding,
                               box.h - header - padding / 2});
    }

    const fsm::Spec& spec_;
    float widest_node_;
    std::vector<Node> nodes_;
};

std::vector<Point> curve(Rect from, Rect to, float bow) {
    const Point start{std::clamp(to.centre().x, from.x + 10, from.right() - 10),
                      std::clamp(to.centre().y, from.y + 2, from.bottom() - 2)};
    const Point end{std::clamp(start.x, to.x + 10, to.right() - 10),
                    std::clamp(start.y, to.y + 8, to.bottom() - 8)};
    const Point along = end - start;
    const Point bend =
        start + along * 0.5F +
        Point{along.y, -along.x} * (bow / std::max(1.0F, std::hypot(along.x, along.y)));
    std::vector<Point> path;
    constexpr int parts = 48;
    for (int part = 0; part <= parts; ++part) {
        const float t = static_cast<float>(part) / parts, rest = 1 - t;
        const Point at = start * (rest * rest) + bend * (2 * t * rest) + end * (t * t);
        if (!from.contains(at) && !to.grown(1).contains(at)) path.push_back(at);
    }
    return path;
}

bool is_flat(const fsm::Spec& spec) {
    return std::all_of(spec.states.begin(), spec.states.end(),
                       [](const fsm::StateSpec& state) { return state.parent.empty(); });
}

} // namespace

std::vector<Node> lay_out(const fsm::Spec& spec, Rect area, float node_width) {
    return is_flat(spec) ? lay_out_flat(spec, area, node_width)
                         : Nesting{spec, node_width}.lay_out(area);
}

Point room_needed(const fsm::Spec& spec, float node_width) {
    if (!is_flat(spec)) return Nesting{spec, node_width}.room();
    Point room;
    for (const auto& column : folded(by_distance(spec)))
        room = {room.x + node_width / filled,
                std::max(room.y, count_of(column.size()) * flat_cell_height)};
    return room;
}

// Bowed to one side, so that the way there and the way back lie apart, and further if that takes it
// round other states.
std::vector<Point> route(Rect from, Rect to, const std::vector<Node>& nodes, Rect area) {
    const Point corner{from.right(), from.y};
    if (from.centre() == to.centre() && from.w == to.w) { // a loop round its own corner
        return {corner + Point{-16, 0}, corner + Point{-12, -7}, corner + Point{0, -8},
                corner + Point{10, -3}, corner + Point{10, 6},   corner + Point{1, 9}};
    }
    if (from.contains(to.centre()) && from.w > to.w) // from a parent, to a state inside it
        return {{to.x + 14, to.y - 13}, {to.x + 14, to.y - 1}};
    if (to.contains(from.centre())) return {corner + Point{-14, 0}, corner + Point{-14, -13}};
    if (from.w < 20 || from.h < 4 || to.w < 20 || to.h < 16) return {from.centre(), to.centre()};
    std::vector<Point> best{from.centre(), to.centre()};
    std::ptrdiff_t least = PTRDIFF_MAX;
    for (const float bow : {10.0F, 34.0F, -34.0F, 60.0F, -60.0F, 100.0F, -100.0F}) {
        const std::vector<Point> path = curve(from, to, bow);
        const auto hidden = std::count_if(path.begin(), path.end(), [&](Point at) {
            return !area.contains(at) ||
                   std::any_of(nodes.begin(), nodes.end(), [&](const Node& node) {
                       return !node.is_parent && node.rect.contains(at);
                   });
        });
        if (path.size() < 2) continue;
        if (hidden < least) best = path;
        least = std::min(least, hidden);
        if (least == 0) break;
    }
    return best;
}

bool overlap(Rect a, Rect b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

std::optional<Rect> FreeSpace::take_one_of(const std::vector<Rect>& places) {
    for (Rect place : places) {
        place.x = std::max(area_.x, std::min(place.x, area_.right() - place.w));
        place.y = std::max(area_.y, std::min(place.y, area_.bottom() - place.h));
        if (std::any_of(taken_.begin(), taken_.end(),
                        [&](Rect other) { return overlap(place, other); }))
            continue;
        take(place);
        return place;
    }
    return std::nullopt;
}

} // namespace inspector
