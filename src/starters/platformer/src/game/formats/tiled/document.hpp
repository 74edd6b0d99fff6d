// One of Tiled's files, as XML whichever way it was saved. Whatever is wrong in it is reported with
// its line.
#pragma once

#include "game/formats/json.hpp"
#include "game/formats/tiled.hpp"

#include <pugixml.hpp>

#include <filesystem>

namespace tiled {

using Node = pugi::xml_node;

inline constexpr int deepest = 32; // groups in groups, or properties in properties

class Document {
public:
    Document(const engine::Source& source, const std::string& path);

    [[nodiscard]] Node root() const { return xml_.document_element(); }
    void require_root(const std::string& name) const;

    [[nodiscard]] int line_of(Node node) const;
    [[nodiscard]] fsm::Finding warning(Node node, const std::string& cause) const;
    [[noreturn]] void fail(Node node, const std::string& cause) const;

    [[nodiscard]] float number(Node node, const char* key, float otherwise = 0) const;
    [[nodiscard]] Point point(Node node, const char* x, const char* y, Point otherwise = {}) const;
    [[nodiscard]] int size(Node node, const char* key) const; // 1 or more

    // What an attribute names, as a path under assets.
    [[nodiscard]] std::string path_in(Node node, const char* key) const;
    [[nodiscard]] std::filesystem::path assets() const;

private:
    [[nodiscard]] int line_at(std::ptrdiff_t offset) const;

    const engine::Source& source_;
    std::filesystem::path path_;
    std::vector<std::ptrdiff_t> line_ends_;
    pugi::xml_document xml_;
};

// In from_json.cpp. Each element gets the attribute `line`.
void add_as_xml(const json::Value& file, Node document);

[[nodiscard]] bool says(Node node, const char* key, std::string_view value);
[[nodiscard]] std::string quoted(Node node, const char* key);
[[nodiscard]] std::string type_of(Node node, const std::string& otherwise = "");
[[nodiscard]] std::optional<Color> color_of(Node node, const char* key);
void add_properties(Node node, Properties& properties, const std::string& prefix = "",
                    int depth = 0);

} // namespace tiled
