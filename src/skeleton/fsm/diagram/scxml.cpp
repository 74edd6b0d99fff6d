// A chart as W3C SCXML. An action becomes a <log> of its name, and a guard a flag in `guards`.
//
// Tick functions and tags become comments. A parallel state that has history, and is the only
// region of a parallel parent, is refused.
#include "fsm/diagram/diagram.hpp"
#include "fsm/text.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace fsm {
namespace {

// A name that will do as an id, as an event and in a script, and that no other name gives.
std::string token(const std::string& name) {
    std::string text = name.empty() || (name[0] >= '0' && name[0] <= '9') ? "_-" : "";
    for (const char c : name) {
        const auto byte = static_cast<unsigned char>(c);
        text += is_word_letter(c) ? std::string{c} : "-" + std::to_string(byte) + "-";
    }
    return text;
}

std::string attribute(const std::string& key, const std::string& value) {
    return value.empty() ? "" : " " + key + "=\"" + value + "\"";
}

// An element with its lines inside it, indented.
std::string element(const std::string& name, const std::string& attributes,
                    const std::string& lines = "") {
    if (lines.empty()) return "<" + name + attributes + "/>\n";
    std::string text = "<" + name + attributes + ">\n";
    for (const char c : lines) text += (text.back() == '\n' ? "  " : "") + std::string{c};
    return text + "</" + name + ">\n";
}

std::string block(const std::string& name, const std::string& lines) {
    return lines.empty() ? "" : element(name, "", lines);
}

std::string work(const std::string& action, const std::vector<std::string>& raised) {
    std::string lines = action.empty() ? "" : element("log", " expr=\"'" + token(action) + "'\"");
    for (const std::string& event : raised)
        lines += element("raise", attribute("event", token(event)));
    return lines;
}

class ScxmlWriter {
public:
    ScxmlWriter(const Spec& spec, int ticks_per_second) : spec_{spec}, rate_{ticks_per_second} {
        for (const StateSpec& state : spec.states) {
            states_[state.name] = &state;
            if (!state.history.empty()) histories_.insert({state.name, state.history});
            for (const RowSpec& row : state.rows) {
                if (!row.guard.empty()) guards_.insert("'" + token(row.guard) + "': false");
                for (const TargetSpec& to : targets_of(row))
                    histories_.insert({to.state, to.history.empty() ? row.history : to.history});
            }
        }
        for (const StateSpec& state : spec.states) {
            if (!is_wrapped_region(state) || children(state.parent).size() > 1) continue;
            // `target_beside` would have no region to name.
            throw NoScxml{{spec.file, state.line, Level::error, "",
                           "SCXML can't express the history of " + state.name +
                               ", a parallel state that is the only region of " + state.parent +
                               "; move its regions up into " + state.parent}};
        }
        raises_done_ =
            std::any_of(spec.states.begin(), spec.states.end(), [&](const StateSpec& state) {
                if (is_wrapped_region(state)) return true; // its wrapper holds no <final>
                return state.final && !state.parent.empty() &&
                       (!state.rows.empty() || !children(state.name).empty() ||
                        named(state.parent).parallel);
            });
    }

    [[nodiscard]] std::string document() const {
        const std::string data = " id=\"guards\" expr=\"({" + joined(guards_, ", ") + "})\"";
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" +
               element(
                   "scxml",
                   R"( xmlns="http://www.w3.org/2005/07/scxml" version="1.0" datamodel="ecmascript")" +
                       attribute("initial", way_into(spec_.initial)),
                   block("datamodel", element("data", data)) + children_of(""));
    }

private:
    [[nodiscard]] const StateSpec& named(const std::string& name) const {
        static const StateSpec none;
        return states_.contains(name) ? *states_.at(name) : none;
    }

    [[nodiscard]] std::vector<const StateSpec*> children(const std::string& parent) const {
        std::vector<const StateSpec*> found;
        for (const StateSpec& state : spec_.states) {
            if (state.parent == parent) found.push_back(&state);
        }
        return found;
    }

    // A <parallel> has no `initial` to lead to its history, so it gets a state around it that has.
    [[nodiscard]] std::string way_into(const std::string& name) const {
        const StateSpec& state = named(name);
        return token(name) + (state.parallel && !state.history.empty() ? ".around" : "");
    }

    [[nodiscard]] bool is_wrapped_region(const StateSpec& state) const {
        return named(state.parent).parallel && way_into(state.name).ends_with(".around");
    }

    [[nodiscard]] bool is_inside(const std::string& name, const StateSpec& outer) const {
        const std::string& parent = named(name).parent;
        return !parent.empty() && (parent == outer.name || is_inside(parent, outer));
    }

    // A row between regions exits every parallel state around them, but would stop at a wrapper.
    // Naming the next region as a target too carries it past. Gives "" if there is no need.
    [[nodiscard]] std::string target_beside(const StateSpec& source, const RowSpec& row) const {
        const std::vector<TargetSpec> targets = targets_of(row);
        std::string beside;
        for (const StateSpec* at = &source; !at->name.empty(); at = &named(at->parent)) {
            const auto is_held = [&](const TargetSpec& to) {
                const bool resumes = !to.history.empty() || !row.history.empty();
                return is_inside(to.state, *at) || (to.state == at->name && resumes);
            };
            if (!std::all_of(targets.begin(), targets.end(), is_held)) continue;
            if (!at->parallel && at != &source) break;
            if (!is_wrapped_region(*at)) continue;
            const std::vector<const StateSpec*> regions = children(at->parent);
            beside = way_into(regions[regions[0] == at ? 1 : 0]->name);
        }
        return beside;
    }

    [[nodiscard]] std::string children_of(const std::string& parent) const {
        return joined(children(parent), "", [&](const StateSpec* child) {
            const std::string way = way_into(child->name);
            if (!way.ends_with(".around")) return write(*child);
            return element("state",
                           attribute("id", way) +
                               attribute("initial", token(child->name) + "." + child->history),
                           write(*child));
        });
    }

    // A <final> can have no rows or children, and can't be a region. If one of the chart's would,
    // they are all plain states, which raise `done` themselves.
    [[nodiscard]] std::string done_raised_at(const StateSpec& state) const {
        const StateSpec& outer = named(state.parent);
        const std::string lines =
            element("raise", attribute("event", "done.state." + token(state.name))) +
            (outer.parallel ? done_raised_at(outer) : "");
        return state.parallel ? element("if", attribute("cond", test_of_done(state)), lines)
                              : lines;
    }

    [[nodiscard]] std::string test_of_done(const StateSpec& state) const {
        const auto test = [&](const StateSpec* child) {
            return child->final     ? "In('" + token(child->name) + "')"
                   : state.parallel ? test_of_done(*child)
                                    : "false";
        };
        const std::string tests =
            joined(children(state.name), state.parallel ? " &amp;&amp; " : " || ", test);
        return tests.empty() ? "false" : "(" + tests + ")";
    }

    [[nodiscard]] std::string write(const StateSpec& state) const {
        std::string entry = work(state.enter, state.raise_on_enter);
        const bool raises_done = state.final && raises_done_ && !state.parent.empty();
        if (raises_done) entry += done_raised_at(named(state.parent));
        std::string exit = work(state.exit, state.raise_on_exit), rows, notes;
        std::set<int> waits;
        for (const RowSpec& row : state.rows) {
            rows += transitions(state, row);
            if (row.ticks == 0 || !waits.insert(row.ticks).second) continue;
            const std::string timer = event_name(state, row);
            entry += element(
                "send", attribute("id", timer) + attribute("event", timer) +
                            attribute("delay", std::to_string(row.ticks * 1000 / rate_) + "ms"));
            exit += element("cancel", attribute("sendid", timer));
        }
        if (!state.tick.empty()) notes += "<!-- each tick: " + remark(state.tick) + " -->\n";
        if (!state.tags.empty())
            notes += "<!-- tags: " + joined(state.tags, ", ", remark) + " -->\n";

        const std::string inside = children_of(state.name), id = token(state.name);
        const bool is_final = state.final && !raises_done && rows.empty() && inside.empty();
        const bool resumes = !state.history.empty() && !state.parallel;
        const std::string initial = state.initial.empty() ? "" : way_into(state.initial);
        return element(state.parallel ? "parallel"
                       : is_final     ? "final"
                                      : "state",
                       attribute("id", id) +
                           attribute("initial", resumes ? id + "." + state.history : initial),
                       notes + block("onentry", entry) + block("onexit", exit) + rows +
                           histories(state) + inside);
    }

    [[nodiscard]] std::string histories(const StateSpec& state) const {
        std::string first = state.history_default.empty() ? state.initial : state.history_default;
        for (const StateSpec& child : spec_.states) {
            if (first.empty() && child.parent == state.name) first = child.name;
        }
        std::string lines;
        for (const std::string kind : {"shallow", "deep"}) {
            if (!histories_.contains({state.name, kind})) continue;
            lines +=
                element("history",
                        attribute("id", token(state.name) + "." + kind) + attribute("type", kind),
                        element("transition", attribute("target", way_into(first))));
        }
        return lines;
    }

    // One for each target that can be drawn, with its share of the chance that is left.
    [[nodiscard]] std::string transitions(const StateSpec& state, const RowSpec& row) const {
        int left = 0;
        for (const TargetSpec& to : row.to) left += to.weight;
        std::string lines;
        for (const TargetSpec& drawn : row.to.empty() ? std::vector<TargetSpec>{{}} : row.to) {
            std::vector<std::string> tests;
            if (!row.guard.empty()) tests.push_back("guards['" + token(row.guard) + "']");
            if (drawn.weight < left)
                tests.push_back("Math.random() * " + std::to_string(left) + " &lt; " +
                                std::to_string(drawn.weight));
            left -= drawn.weight;
            const RowSpec taken{.to = {drawn}, .history = row.history, .also = row.also};
            std::string targets = joined(targets_of(taken), " ", [&](const TargetSpec& to) {
                return target_of(state, row, to);
            });
            if (const std::string beside = target_beside(state, taken); !beside.empty())
                targets += " " + beside;
            lines += element("transition",
                             attribute("event", event_name(state, row)) +
                                 attribute("cond", joined(tests, " &amp;&amp; ")) +
                                 attribute("target", row.to.empty() ? "" : targets),
                             work(row.action, row.raise));
        }
        return lines;
    }

    // From inside a state, its history is where the actor is now. SCXML's would be from an earlier
    // visit.
    [[nodiscard]] std::string target_of(const StateSpec& source, const RowSpec& row,
                                        const TargetSpec& to) const {
        const std::string& history = to.history.empty() ? row.history : to.history;
        if (history.empty()) return way_into(to.state);
        const StateSpec* child = &source;
        while (!child->parent.empty() && child->parent != to.state) child = &named(child->parent);
        const bool is_known = child->parent == to.state && !named(to.state).parallel &&
                              row.also.empty() &&
                              (history == "shallow" || children(child->name).empty());
        return is_known ? way_into(child->name) : token(to.state) + "." + history;
    }

    static std::string event_name(const StateSpec& state, const RowSpec& row) {
        if (row.ticks > 0) return "after." + token(state.name) + "." + std::to_string(row.ticks);
        if (row.event == done_event) return "done.state." + token(state.name);
        return row.event == no_event ? "" : token(row.event);
    }

    static std::string remark(const std::string& name) { // two dashes would end the comment
        std::string text = token(name);
        std::replace(text.begin(), text.end(), '-', '.');
        return text;
    }

    const Spec& spec_;
    int rate_;
    std::set<std::pair<std::string, std::string>> histories_; // a state, and a kind
    std::set<std::string> guards_;
    std::map<std::string, const StateSpec*> states_;
    bool raises_done_ = false;
};

} // namespace

std::string to_scxml(const Spec& chart, int ticks_per_second) {
    return ScxmlWriter{chart, ticks_per_second}.document();
}

} // namespace fsm
