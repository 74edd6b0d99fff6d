// The places that are worth playing on from. For each value of each feature it keeps the quickest
// way there, and the ways that took each number highest and lowest, such as "the foe at 5, with the
// most health". It does so for each screen, and again for each stage of one, such as "battle 3".
#pragma once

#include "explorer/run.hpp"
#include "explorer/scene.hpp"
#include "fsm/random.hpp"

#include <deque>

namespace explorer {

struct Place {
    // The moves of one walk. To keep each run whole would make every `fork` slow.
    struct Walk {
        std::shared_ptr<const Walk> before; // if it went on from another
        Step start = 0;
        Run rest; // only the first has the setup
    };

    [[nodiscard]] Run run() const;

    std::shared_ptr<const Walk> walk;
    Step step = 0;
    std::string screen;
    int visits = 0;
};

class Frontier {
public:
    // Returns whether a feature has a value that this screen had never shown.
    // `before` is those of the moment before, or empty if the screen has only just become active.
    bool add(const Place& place, const std::vector<Feature>& features,
             const std::vector<Feature>& before = {});
    void add_urgent(const Place& place); // it is visited next

    using Shares = std::map<std::string, int>; // how many times its usual work a screen gets
    [[nodiscard]] Place next(const Shares& shares, fsm::Random& random);
    void charge(std::int64_t work); // to where the last place came from

private:
    struct Best {
        std::int64_t score = 0;
        double weight = 1; // of its measure
        std::shared_ptr<Place> place;
    };
    struct Cell {
        int visits = 0;
        std::map<int, Best> bests; // by the measure that they are best in
    };
    struct Region {
        std::string screen, feature;                              // the second is a stage's
        std::map<std::string, std::map<std::string, Cell>> cells; // by feature, and then by value
        std::int64_t work = 0, variety = 0;
        std::int64_t depth = 0; // of a stage: how many were found before it
    };
    struct Score {
        int measure;
        std::int64_t score;
        double weight;
    };
    using Scores = std::vector<Score>;

    [[nodiscard]] Scores scores_of(const std::vector<Feature>& features);
    bool add_to(Region& region, const std::shared_ptr<Place>& place,
                const std::vector<Feature>& features, const Scores& scores) const;

    std::map<std::string, Region> regions_;
    Region* last_ = nullptr;
    // A stage is a number that holds for as long as its screen is active. These aren't.
    std::set<std::string> lively_;
    std::map<std::string, int> stages_;   // how many each of the others has had
    std::map<std::string, int> measures_; // a number for each feature whose values are numbers
    std::deque<Place> urgent_;
};

// One of the things in a list or a map, each with a chance in proportion to its weight.
template <class List, class Weigh>
auto& one_of(List& list, fsm::Random& random, Weigh weight_of) {
    std::vector<double> sums;
    sums.reserve(list.size());
    for (auto& each : list) sums.push_back((sums.empty() ? 0 : sums.back()) + weight_of(each));
    const double drawn = sums.back() * random.below(1 << 30) / (1 << 30);
    return *std::next(list.begin(),
                      std::upper_bound(sums.begin(), sums.end() - 1, drawn) - sums.begin());
}

} // namespace explorer
