#include "game/formats/tiled/document.hpp"

#include "platform/files.hpp"

#include <charconv>
#include <cstdlib>

namespace tiled {

namespace fs = std::filesystem;

Document::Document(const engine::Source& source, const std::string& path)
    : source_{source}, path_{platform::to_path(path)} {
    const std::string& text = source.text;
    const std::size_t first = text.find_first_of("<{[");
    if (first != std::string::npos && text[first] != '<') {
        add_as_xml(json::parse(source), xml_.root());
        return;
    }
    for (std::ptrdiff_t at = 0; const char letter : text) {
        if (letter == '\n') line_ends_.push_back(at);
        ++at;
    }
    const pugi::xml_parse_result result = xml_.load_buffer(text.data(), text.size());
    if (!result)
        throw platform::Failure{source.name, std::string{"it isn't XML: "} + result.description(),
                                line_at(result.offset)};
}

void Document::require_root(const std::string& name) const {
    if (root().name() != name)
        fail(root(), "it isn't a " + name + " of Tiled's; save one as XML or JSON");
}

int Document::line_at(std::ptrdiff_t offset) const {
    return 1 + static_cast<int>(std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) -
                                line_ends_.begin());
}

int Document::line_of(Node node) const {
    return node.attribute("line").as_int(line_at(node.offset_debug()));
}

fsm::Finding Document::warning(Node node, const std::string& cause) const {
    return {source_.name, line_of(node), fsm::Level::warning, "", cause};
}

void Document::fail(Node node, const std::string& cause) const {
    throw platform::Failure{source_.name, cause, line_of(node)};
}

float Document::number(Node node, const char* key, float otherwise) const {
    const pugi::xml_attribute attribute = node.attribute(key);
    if (!attribute) return otherwise;
    char* end = nullptr;
    const float value = std::strtof(attribute.value(), &end);
    if (const bool is_good = end != attribute.value() && *end == 0 && std::abs(value) <= 1e7F;
        !is_good)
        fail(node, std::string{"'"} + key + "' must be a number within ten million of 0");
    return value;
}

Point Document::point(Node node, const char* x, const char* y, Point otherwise) const {
    return {number(node, x, otherwise.x), number(node, y, otherwise.y)};
}

int Document::size(Node node, const char* key) const {
    if (number(node, key) < 1) fail(node, std::string{"'"} + key + "' must be 1 or more");
    return static_cast<int>(number(node, key));
}

std::string Document::path_in(Node node, const char* key) const {
    std::string written = node.attribute(key).value();
    std::replace(written.begin(), written.end(), '\\', '/'); // from Windows
    const fs::path path = (path_.parent_path() / platform::to_path(written)).lexically_normal();
    if (path.has_root_path() || written.find(":/") != std::string::npos || path.empty() ||
        *path.begin() == "..")
        fail(node, quoted(node, key) + " is outside assets, so no package would have it; move it "
                                       "in, and find it again in Tiled");
    return platform::to_text(path.generic_u8string());
}

fs::path Document::assets() const {
    fs::path folder = platform::to_path(source_.name);
    for (auto part = path_.begin(); part != path_.end(); ++part) folder = folder.parent_path();
    return folder;
}

bool says(Node node, const char* key, std::string_view value) {
    return node.attribute(key).value() == value;
}

std::string quoted(Node node, const char* key) {
    return std::string{"'"} + node.attribute(key).value() + "'";
}

std::string type_of(Node node, const std::string& otherwise) {
    const std::string type = node.attribute("type").as_string(node.attribute("class").value());
    return type.empty() ? otherwise : type;
}

// "#RRGGBB" or "#AARRGGBB".
std::optional<Color> color_of(Node node, const char* key) {
    std::string_view text = node.attribute(key).value();
    text.remove_prefix(text.starts_with('#') ? 1 : 0);
    std::uint32_t bits = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), bits, 16).ec != std::errc{})
        return std::nullopt;
    const auto byte = [bits](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(16), byte(8), byte(0), text.size() > 6 ? byte(24) : std::uint8_t{255}};
}

void add_properties(Node node, Properties& properties, const std::string& prefix, int depth) {
    for (const Node property : node.child("properties").children("property")) {
        const std::string name = prefix + property.attribute("name").value();
        properties[name] = property.attribute("value").as_string(property.child_value());
        if (depth < deepest) add_properties(property, properties, name + ".", depth + 1);
    }
}

} // namespace tiled
