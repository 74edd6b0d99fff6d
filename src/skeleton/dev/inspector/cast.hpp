// Follows the actors from step to step: which states they enter, and what the selected one's chart
// decides.
#pragma once

#include "engine/data/script.hpp"
#include "engine/screen/screen_base.hpp"
#include "fsm/chart/chart_run.hpp"
#include "inspector/graph.hpp"
#include "inspector/trail.hpp"

namespace inspector {

struct StateChange {
    engine::Step step = 0;
    int actor = 0;
    std::string state; // "" once it is gone

    bool operator==(const StateChange&) const = default;
};

// The states to freeze at, by their machine's file.
using Breakpoints = std::map<std::string, std::set<std::string>>;

class Cast : fsm::ChartObserver {
public:
    Cast() = default;
    Cast(const Cast&) = delete;
    Cast& operator=(const Cast&) = delete;
    ~Cast() override { *watch_ = {}; }

    Trail<StateChange> changes;

    // Returns an actor that has entered a state with a breakpoint, if one has.
    std::optional<int> follow(const std::vector<engine::ActorInfo>& actors, engine::Step step,
                              Breakpoints& breakpoints);
    void select(std::optional<int> id, const std::vector<engine::ActorInfo>& actors);
    void forget(); // what was last seen of each

    [[nodiscard]] std::optional<int> selected() const { return selected_; }
    [[nodiscard]] Highlights highlights(const engine::ActorInfo& actor) const;

private:
    void on_row(const fsm::StateSpec& source, const fsm::RowSpec& row,
                const fsm::StateSpec* target) override;
    void on_refusal(const fsm::StateSpec& source, const fsm::RowSpec& row) override;
    void aim_watch(const std::vector<engine::ActorInfo>& actors);

    std::optional<int> selected_;
    std::optional<std::map<int, fsm::StateSet>> seen_;
    std::shared_ptr<fsm::ChartWatch> watch_ = std::make_shared<fsm::ChartWatch>();
    Highlights heard_;
    std::vector<std::string> entered_; // by the selected one in this step, however briefly
    engine::Step step_ = 0;
};

// The names of its innermost states, or its own if it has no chart.
[[nodiscard]] std::string label_of(const engine::ActorInfo& actor);

} // namespace inspector
