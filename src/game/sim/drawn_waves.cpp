#include "game/sim/drawn_waves.hpp"

#include <algorithm>

namespace game {
namespace {

constexpr int finale_every = 5, most_added = 12;
constexpr std::size_t daily_groups = 4;
constexpr int speed_gain = 4, top_speed = 300, rest_loss = 6, least_rest = 10; // percent

template <class Item>
const Item& any_of(const std::vector<Item>& items, fsm::Random& random) {
    return items[static_cast<std::size_t>(random.below(static_cast<int>(items.size())))];
}

} // namespace

Start daily_start(int day) {
    fsm::Hash seed;
    seed.add(day);
    return {.seed = seed.value(), .daily = true};
}

Wave daily_wave(const Rules& rules, std::uint64_t seed, int number) {
    fsm::Hash luck{seed};
    luck.add(number);
    fsm::Random random{luck.value()};
    const int written = static_cast<int>(rules.waves.size());
    const int latest = std::clamp(2 * number - random.below(2), 0, std::max(0, written - 2));
    Wave wave{"Daily run", rules.waves[static_cast<std::size_t>(latest)].arena};

    std::vector<Group> groups;
    for (int index = std::max(0, latest - 2); index <= latest; ++index) {
        const Wave& source = rules.waves[static_cast<std::size_t>(index)];
        if (source.arena == wave.arena)
            groups.insert(groups.end(), source.groups.begin(), source.groups.end());
    }
    while (wave.groups.size() < daily_groups) {
        Group& group =
            wave.groups.emplace_back(Group{.spawns = any_of(groups, random).spawns, .leave = 1});
        const bool is_mirrored = random.below(2) == 0;
        for (Spawn& spawn : group.spawns)
            spawn.x =
                (is_mirrored ? arena_width - spawn.x : spawn.x) + random.between(-16, 16) * pixel;
    }
    return wave;
}

Wave endless_wave(const Rules& rules, std::uint64_t seed, int overtime) {
    fsm::Hash luck{seed};
    luck.add(overtime);
    fsm::Random random{luck.value()};
    const bool finale = overtime % finale_every == 0;
    Wave wave{"Overtime", (finale ? rules.waves.back() : any_of(rules.waves, random)).arena};

    std::vector<Group> groups;
    std::vector<Spawn> spawns;
    for (const Wave& written : rules.waves) {
        if (written.arena != wave.arena || &written == &rules.waves.back()) continue;
        for (const Group& group : written.groups) {
            groups.push_back(group);
            spawns.insert(spawns.end(), group.spawns.begin(), group.spawns.end());
        }
    }
    if (finale || groups.empty()) {
        wave.groups = rules.waves.back().groups;
    } else {
        while (wave.groups.size() < 4) wave.groups.push_back(any_of(groups, random));
    }

    const int added = spawns.empty() ? 0 : std::min((overtime + 1) / 2, most_added);
    for (Group& group : wave.groups) {
        group = {.spawns = group.spawns, .leave = 1 + added / 2};
        for (int count = 0; count < added; ++count) {
            group.spawns.push_back(any_of(spawns, random));
            group.spawns.back().x += random.between(-40, 40) * pixel;
        }
    }
    return wave;
}

Level quickened(Level level, int overtime) {
    level.speed = std::min(level.speed + speed_gain * overtime, top_speed);
    level.rest = std::max(level.rest * 100 / (100 + rest_loss * overtime), least_rest);
    return level;
}

} // namespace game
