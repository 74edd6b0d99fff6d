#include "explorer/frontier.hpp"

#include <charconv>
#include <utility>

namespace explorer {
namespace {

// A fact with more values than this is something like a timer, whose next value is no news.
std::size_t most_values_of(const std::string& feature) {
    return feature.starts_with("fact ") || feature.starts_with("number ") ? 40 : 300;
}

// What a screen reports matters more than what it happens to draw.
double weight_of(const std::string& feature) {
    return feature.starts_with("fact ") ? 5 : 1;
}

std::optional<int> number_in(const std::string& value) {
    int number = 0;
    const char* const end = value.data() + value.size();
    const auto [last, error] = std::from_chars(value.data(), end, number);
    return error == std::errc{} && (last == end || *last == '.') ? std::optional{number}
                                                                 : std::nullopt;
}

// Large numbers that are near each other count as one.
std::string rounded(const std::string& value) {
    const std::optional<int> number = number_in(value);
    if (!number) return value;
    int step = 1;
    while (std::abs(*number / step) >= 12) step *= 2;
    return std::to_string(*number / step * step);
}

} // namespace

Run Place::run() const {
    Run whole = walk->before ? Place{walk->before, walk->start}.run() : Run{walk->rest.setup};
    const Run rest = walk->rest.until(step - walk->start);
    whole.moves.insert(whole.moves.end(), rest.moves.begin(), rest.moves.end());
    return whole;
}

Frontier::Scores Frontier::scores_of(const std::vector<Feature>& features) {
    Scores scores{{0, 0, 1}};
    for (const Feature& feature : features) {
        const std::optional<int> number = number_in(feature.value);
        if (!number) continue;
        const int measure =
            measures_.try_emplace(feature.name, static_cast<int>(measures_.size()) + 1)
                .first->second;
        const double weight = weight_of(feature.name);
        scores.insert(scores.end(),
                      {{measure, *number, weight}, {-measure, -std::int64_t{*number}, weight}});
    }
    return scores;
}

bool Frontier::add(const Place& place, const std::vector<Feature>& features,
                   const std::vector<Feature>& before) {
    const Scores scores = scores_of(features);
    const auto shared = std::make_shared<Place>(place);
    bool is_news = add_to(regions_[place.screen], shared, features, scores);

    constexpr int most_stages = 12;
    for (const Feature& feature : features) {
        const std::string name = place.screen + " " + feature.name,
                          stage = name + "=" + feature.value;
        if (!before.empty() && std::count(before.begin(), before.end(), feature) == 0)
            lively_.insert(name);
        if (!number_in(feature.value) || feature.name.starts_with("fact beneath ") ||
            lively_.contains(name)) {
            if (stages_.erase(name) > 0)
                std::erase_if(regions_, [&](const auto& each) {
                    return each.first.starts_with(name + "=") && &each.second != last_;
                });
        } else if (regions_.contains(stage) || stages_[name] < most_stages) {
            if (!regions_.contains(stage))
                regions_[stage] = {.feature = name, .depth = stages_[name]++};
            // The first is all but the same as the whole screen.
            if (regions_[stage].depth > 0)
                is_news = add_to(regions_[stage], shared, features, scores) || is_news;
        }
    }
    return is_news;
}

bool Frontier::add_to(Region& region, const std::shared_ptr<Place>& place,
                      const std::vector<Feature>& features, const Scores& scores) const {
    region.screen = place->screen;
    bool is_news = false;
    for (const Feature& feature : features) {
        std::map<std::string, Cell>& values = region.cells[feature.name];
        const std::string value = rounded(feature.value);
        if (!values.contains(value)) {
            if (values.size() == most_values_of(feature.name)) continue;
            is_news = true;
            const bool is_lively = lively_.contains(region.screen + " " + feature.name);
            region.variety +=
                is_lively && feature.name != "text" && feature.name != "label" ? 1 : 0;
        }
        Cell& cell = values[value];
        for (const auto& [measure, score, weight] : scores) {
            Best& best = cell.bests[measure];
            if (!best.place ||
                std::pair{score, -place->step} > std::pair{best.score, -best.place->step})
                best = {score, weight, place};
        }
    }
    return is_news;
}

void Frontier::charge(std::int64_t work) {
    if (last_ != nullptr) std::exchange(last_, nullptr)->work += work;
}

void Frontier::add_urgent(const Place& place) {
    urgent_.push_back(place);
}

Place Frontier::next(const Shares& shares, fsm::Random& random) {
    if (!urgent_.empty()) {
        Place place = urgent_.front();
        urgent_.pop_front();
        return place;
    }
    // Each screen gets a share of the work, and parts that among its regions. Of its stages, those
    // of a number with few values matter most, and of those the last.
    std::map<std::string, std::int64_t> spent;
    for (const auto& each : regions_) spent[each.second.screen] += each.second.work;
    const auto claim_of = [&](const Region& region) {
        if (region.cells.empty()) return std::pair{0.0, 0.0};
        const auto variety = static_cast<double>(regions_.at(region.screen).variety);
        const double share =
            (shares.contains(region.screen) ? shares.at(region.screen) : 1) * (6 + variety);
        const double count = region.depth > 0 ? stages_[region.feature] : 0,
                     depth = static_cast<double>(region.depth + 1);
        const double part = count > 0 ? 20 * depth * depth / (count * count * count * count) : 0.2;
        return std::pair{share / static_cast<double>(50'000 + spent[region.screen]),
                         part / static_cast<double>(50'000 + region.work)};
    };
    last_ = &std::max_element(regions_.begin(), regions_.end(),
                              [&](const auto& one, const auto& other) {
                                  return claim_of(one.second) < claim_of(other.second);
                              })
                 ->second;

    auto& values = one_of(last_->cells, random, [](const auto& feature) {
                       const std::size_t count = feature.second.size();
                       const bool is_dull = count == 1 || count == most_values_of(feature.first);
                       return (is_dull ? 0.2 : 1.0) * weight_of(feature.first);
                   }).second;
    // What lies further on was found later, and has had fewer chances.
    Cell& cell = one_of(values, random, [](const auto& value) {
                     const Step depth = value.second.bests.at(0).place->step;
                     return (1000.0 + static_cast<double>(std::min<Step>(depth, 30'000))) /
                            (1 + value.second.visits);
                 }).second;
    Place& place = *one_of(cell.bests, random, [](const auto& best) {
                        const Place& each = *best.second.place;
                        return best.second.weight / (1 + each.visits) /
                               (20'000 + static_cast<double>(each.step));
                    }).second.place;
    ++cell.visits, ++place.visits;
    return place;
}

} // namespace explorer
