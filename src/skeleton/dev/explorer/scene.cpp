#include "explorer/scene.hpp"

#include <sstream>

namespace explorer {
namespace {

constexpr const char* digits = "0123456789";

std::string square_of(engine::Point at, float side) {
    return std::to_string(std::lround(at.x / engine::ui_size(side))) + "," +
           std::to_string(std::lround(at.y / engine::ui_size(side)));
}

void add_texts(std::vector<Feature>& features, const std::vector<platform::Phrase>& phrases) {
    std::map<std::string, int> namesakes;
    for (const platform::Phrase& phrase : phrases) {
        std::string text{phrase.text.begin(), phrase.text.end()};
        const std::string words = without_numbers(text);
        const int namesake = namesakes[words]++;
        if (namesake == 0) features.push_back({"text", words});
        std::erase(text, ',');
        const std::size_t first = text.find_first_of(digits);
        if (first == std::string::npos || namesake >= 4) continue;
        features.push_back({"number " + std::to_string(namesake) + words,
                            text.substr(first, text.find_first_not_of(digits, first) - first)});
    }
}

std::vector<Spot> spots_of(const engine::ScreenAreas& areas, const platform::Survey& survey) {
    std::vector<Spot> spots;
    std::set<std::string> taken;
    const auto add = [&](const std::string& words, engine::Point at) {
        const std::string square = square_of(at, 24);
        if (engine::screen_rect().contains(at) && !areas.index_at(at) &&
            taken.insert(square).second)
            spots.push_back({words.empty() ? square : words, at});
    };
    for (const platform::DrawnText& drawn : survey.texts) {
        if (!drawn.is_scrolled) add(without_numbers(drawn.text), drawn.box.centre());
    }
    constexpr std::size_t most = 100; // a map of tiles has thousands
    for (std::size_t at = 0; at < survey.spots.size(); at += 1 + survey.spots.size() / most)
        add("", survey.spots[at]);
    return spots;
}

} // namespace

Scene scene_of(const engine::Screens& screens, const platform::Survey& survey) {
    const engine::ScreenBase& active = *screens.top().state;
    std::vector<Feature> features{{"stack", screens.names()}};
    for (const auto& layer : screens.layers()) {
        for (const engine::Fact& fact : layer.state->facts())
            features.push_back(
                {(&layer == &screens.top() ? "fact " : "fact beneath ") + fact.name, fact.value});
    }
    const std::vector<engine::ActorInfo> actors = active.actors();
    for (const engine::ActorInfo& actor : actors) {
        features.push_back(
            {"actor", actor.name + " " + (actor.chart ? actor.chart->describe(actor.state) : "")});
    }
    if (!actors.empty()) features.push_back({"place", square_of(actors[0].box.centre(), 60)});
    for (const std::string& label : active.all_areas().labels())
        features.push_back({"label", without_numbers(label)});
    add_texts(features, survey.phrases);
    return {features, spots_of(active.all_areas(), survey)};
}

bool Scene::is_progress_from(const Scene& before) const {
    const auto lasting_part = [](const Scene& scene, const Scene& other) {
        std::vector<Feature> part = scene.features;
        std::erase_if(part, [&](const Feature& feature) {
            const auto is_namesake = [&](const Feature& each) { return each.name == feature.name; };
            return feature.name == "text" ||
                   (feature.name.starts_with("number") &&
                    std::none_of(other.features.begin(), other.features.end(), is_namesake));
        });
        return part;
    };
    if (features == before.features) return false;
    const bool has_facts = std::any_of(features.begin(), features.end(), [](const Feature& each) {
        return each.name.starts_with("fact");
    });
    return !has_facts || lasting_part(*this, before) != lasting_part(before, *this);
}

std::string line_of(const std::vector<Feature>& features) {
    constexpr std::size_t longest = 200;
    std::string line;
    for (const Feature& feature : features)
        line += feature.name.substr(0, longest) + '\0' + feature.value.substr(0, longest) + '\0';
    return line;
}

std::vector<Feature> features_in(const std::string& line) {
    std::vector<Feature> features;
    std::istringstream words{line};
    for (Feature feature;
         std::getline(words, feature.name, '\0') && std::getline(words, feature.value, '\0');)
        features.push_back(feature);
    return features;
}

std::string without_numbers(std::string_view whole) {
    std::string text{whole};
    std::erase_if(text, [](char letter) {
        return (letter >= '0' && letter <= '9') || letter == ',' || letter == '\n';
    });
    return text;
}

} // namespace explorer
