#include "platform/drawing/svg.hpp"

#include "fsm/text.hpp"
#include "platform/drawing/svg_values.hpp"
#include "platform/files.hpp"

#include <set>

namespace platform {
namespace {

constexpr std::string_view shapes = " path rect circle ellipse line polyline polygon ";
constexpr std::string_view drawn_only_by_reference =
    " defs title desc metadata style linearGradient radialGradient clipPath mask pattern marker "
    "symbol filter ";
constexpr std::string_view inherited_properties =
    " fill fill-opacity fill-rule stroke stroke-opacity stroke-width stroke-dasharray "
    "stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit color visibility "
    "paint-order ";
constexpr std::string_view placing_properties = " d points x y width height rx ry gradientUnits "
                                                "gradientTransform transform offset stop-color ";
constexpr std::string_view gradient_lengths = " x1 y1 x2 y2 cx cy r ";
constexpr std::string_view skipped_properties =
    " filter backdrop-filter clip-path mask mask-image marker marker-start marker-mid marker-end "
    "mix-blend-mode vector-effect transform-origin transform-box rotate scale translate "
    "shape-rendering pathLength animation animation-name background background-color ";
constexpr std::string_view idle_values = " none normal auto geometricPrecision transparent ";
constexpr std::string_view colour_names =
    " none red green blue yellow cyan magenta black grey gray white ";

constexpr int max_gradient_links = 32;

class Restater {
public:
    Restater(const Element& root, Point view_box, fsm::Report& report)
        : view_box_{view_box}, report_{report} {
        gather(root);
        write(root, {}, {}, true);
    }

    std::string body;

private:
    void gather(const Element& element) {
        if (element.name.ends_with("Gradient"))
            defined_[value_of(element.attributes, "id", "")] = &element;
        if (element.name == "style" && !styles_.add(element.text))
            warn(element, "a CSS rule for anything but one class");
        for (const Element& child : element.children) gather(child);
    }

    // Returns how many shapes it wrote.
    int write(const Element& element, Attributes inherited, Distortion distortion,
              bool is_root = false) {
        const bool foreign = element.name.find(':') != std::string::npos; // an editor's own
        Attributes values = styles_.values_of(element);
        if (foreign || among(element.name, drawn_only_by_reference) ||
            value_of(values, "display", "") == "none")
            return 0;
        const bool is_shape = among(element.name, shapes);
        if (!is_shape && !is_root && !among(element.name, " g a tspan "))
            warn(element, "<" + element.name + ">");
        for (const auto& [key, value] : values) {
            if (among(key, skipped_properties) && !among(value, idle_values)) warn(element, key);
            if (among(key, inherited_properties)) inherited[key] = value;
        }
        const float opacity = amount(value_of(values, "opacity", "1"));
        values["opacity"] = inherited["opacity"] =
            std::to_string(opacity * amount(value_of(inherited, "opacity", "1")));
        values.insert(inherited.begin(), inherited.end());

        resolve_percents(values, view_box_);
        distortion = distortion.then(value_of(values, "transform", ""));

        int count = 0;
        if (is_shape && value_of(values, "visibility", "visible") == "visible") {
            paint(element, values);
            if (values["stroke"] != "none" && !distortion.is_even())
                warn(element, "a stroke on a shape that is scaled unevenly");
            if (values.contains("d")) values["d"] = with_spaced_flags(values["d"]);
            body += tag(element, element.name, values) + "/>\n";
            ++count;
        }
        if (element.children.empty()) return count;
        body += tag(element, "g", {{"transform", value_of(values, "transform", "")}}) + ">\n";
        for (const Element& child : element.children) count += write(child, inherited, distortion);
        body += "</g>\n";
        if (opacity > 0 && opacity < 1 && count > 1) warn(element, "opacity on a group of shapes");
        return count;
    }

    void paint(const Element& shape, Attributes& values) {
        values.insert({{"fill", "black"}, {"stroke", "none"}});
        for (const std::string side : {"fill", "stroke"}) {
            const float opacity = amount(value_of(values, side + "-opacity", "1"));
            values[side + "-opacity"] = std::to_string(opacity);
            if (values[side].starts_with("url(")) {
                if (opacity < 1) warn(shape, side + "-opacity on a gradient");
                const std::vector<std::string> words = split(values[side], "(#'\") ");
                values[side] =
                    gradient(shape, box_of(shape.name, values), words.size() > 1 ? words[1] : "");
            } else {
                values[side] = colour(shape, values[side], values);
            }
        }
        if (values["fill"] == "none" || values["stroke"] == "none") return;
        const std::string order = value_of(values, "paint-order", "");
        if (order.find("stroke") < order.find("fill")) warn(shape, "paint-order");
        if (const float opacity = amount(values["opacity"]); opacity > 0 && opacity < 1)
            warn(shape, "opacity on a shape with both a fill and a stroke");
    }

    std::string colour(const Element& element, const std::string& given, const Attributes& values) {
        std::string name = fsm::lower_case(given);
        if (name == "currentcolor") name = fsm::lower_case(value_of(values, "color", "black"));
        const bool hex = name.starts_with('#') && (name.size() == 4 || name.size() == 7);
        const bool rgb = name.starts_with("rgb(") && split(name, ",").size() == 3 &&
                         (name.ends_with("%)") || name.find('.') == std::string::npos);
        if (!hex && !rgb && !among(name, colour_names))
            warn(element, "the colour '" + given + "'", "write it as #rrggbb, or ");
        return name;
    }

    // Writes it just ahead of its shape, since the loader searches backward for it, and with
    // whatever it takes from others. Returns how to name it.
    std::string gradient(const Element& shape, const std::string& box, const std::string& id) {
        if (!defined_.contains(id)) return warn(shape, "a pattern"), "none";
        const auto [entry, is_new] =
            written_.try_emplace(box + id, std::to_string(written_.size()));
        const std::string number = entry->second;
        if (!is_new) return "url(#" + number + ")";

        const Element& first = *defined_.at(id);
        const Element* with_stops = &first;
        Attributes values;
        int links = 0;
        for (std::string next = id; defined_.contains(next);) {
            if (++links > max_gradient_links) {
                warn(first, "a chain of more than 32 gradients");
                break;
            }
            const Attributes& own = defined_.at(next)->attributes;
            values.insert(own.begin(), own.end());
            if (with_stops->children.empty()) with_stops = defined_.at(next);
            next = value_of(own, "href", value_of(own, "xlink:href", "#")).erase(0, 1);
        }
        check_gradient(first, values, box);
        body += tag(first, first.name, values) + " id=\"" + number + "\">";
        for (const Element& stop : with_stops->children) {
            Attributes own = styles_.values_of(stop);
            own["stop-color"] = colour(stop, value_of(own, "stop-color", "black"), own);
            own["stop-opacity"] = std::to_string(amount(value_of(own, "stop-opacity", "1")));
            body += tag(stop, "stop", own) + "/>";
        }
        body += "</" + first.name + ">\n";
        return "url(#" + number + ")";
    }

    void check_gradient(const Element& gradient, Attributes& values, const std::string& box) {
        const Attributes radial_lengths{{"cx", "0.5"}, {"cy", "0.5"}, {"r", "0.5"}};
        const Attributes linear_lengths{{"x1", "0"}, {"y1", "0"}, {"x2", "1"}, {"y2", "0"}};
        const bool radial = gradient.name == "radialGradient";
        for (const auto& other : radial ? linear_lengths : radial_lengths)
            values.erase(other.first);
        if (value_of(values, "spreadMethod", "pad") != "pad") warn(gradient, "spreadMethod");
        for (const std::string axis : {"x", "y"}) {
            const std::string centre = value_of(values, "c" + axis, "50%");
            if (amount(value_of(values, "f" + axis, centre)) != amount(centre))
                warn(gradient, "a gradient's focal point");
        }
        if (value_of(values, "gradientUnits", "") == "userSpaceOnUse")
            return resolve_percents(values, view_box_);
        // The rest are in shares of a box. The loader takes 0.5 for pixels, and any box for a
        // square.
        for (const auto& [key, usual] : radial ? radial_lengths : linear_lengths) {
            const float share = amount(value_of(values, key, usual));
            values[key] = box.empty() ? std::to_string(100 * share) + "%" : std::to_string(share);
        }
        const bool slants = !radial && values["x1"] != values["x2"] && values["y1"] != values["y2"];
        if (box.empty() && (radial || slants))
            warn(gradient, "a radial or slanting gradient in a path's own units",
                 "give it gradientUnits=\"userSpaceOnUse\", or ");
        if (box.empty() && values.contains("gradientTransform"))
            warn(gradient, "gradientTransform in a path's own units");
        if (box.empty()) return;
        values["gradientUnits"] = "userSpaceOnUse";
        values["gradientTransform"].insert(0, box);
    }

    // The start of a tag, with only the attributes that the loader knows.
    std::string tag(const Element& element, const std::string& name, const Attributes& values) {
        std::string text = "<" + name;
        for (const auto& [key, value] : values) {
            if (!among(key, inherited_properties) && !among(key, placing_properties) &&
                !among(key, gradient_lengths) && !key.ends_with("opacity"))
                continue;
            const bool computed =
                value.find("var(") != std::string::npos || value.find("calc(") != std::string::npos;
            if (computed || value.find_first_of("\"<>&") != std::string::npos) {
                warn(element, "this value of " + key);
            } else {
                text += " " + key + "=\"" + value + "\"";
            }
        }
        return text;
    }

    void warn(const Element& element, const std::string& feature, const std::string& remedy = "") {
        if (!warned_.insert(feature).second) return;
        report_.warning(element.line, "",
                        "SDL can't draw " + feature + "; " + remedy +
                            "export the picture as a PNG");
    }

    Point view_box_;
    fsm::Report& report_;
    StyleSheet styles_;
    std::map<std::string, const Element*> defined_; // gradients, by id
    std::map<std::string, std::string> written_;    // their new ids
    std::set<std::string> warned_;
};

// The view box is centred in the picture, unless the file says that it is stretched. Returns its
// size.
Point measure(const Attributes& root, Svg& svg, fsm::Report& report) {
    const auto side = [&](const std::string& key) {
        const std::string text = value_of(root, key, "0");
        return text.ends_with('%') ? 0 : amount(text);
    };
    svg.size = {side("width"), side("height")};
    svg.shown = {0, 0, svg.size.x, svg.size.y};
    const std::vector<std::string> box = split(value_of(root, "viewBox", ""), " ,\t\r\n");
    if (box.size() != 4 || amount(box[2]) <= 0 || amount(box[3]) <= 0) return svg.size;
    svg.shown = {amount(box[0]), amount(box[1]), amount(box[2]), amount(box[3])};
    const Point view_box{svg.shown.w, svg.shown.h};
    if (!svg.has_size()) svg.size = view_box;

    const std::string fit = value_of(root, "preserveAspectRatio", "xMidYMid");
    const float across = svg.shown.w / svg.size.x, down = svg.shown.h / svg.size.y;
    const float units = std::max(across, down);
    if (fit == "none" || units < 1.001F * std::min(across, down)) return view_box;
    svg.shown = Rect::around(svg.shown.centre(), svg.size.x * units, svg.size.y * units);
    if (fit != "xMidYMid" && fit != "xMidYMid meet")
        report.warning(0, "", "SDL can't draw preserveAspectRatio; export the picture as a PNG");
    return view_box;
}

} // namespace

Svg read_svg(std::string_view text, fsm::Report& report) {
    const Element root = parse_xml(text, report.file());
    if (root.name != "svg")
        throw Failure{report.file(), "the picture is damaged: it doesn't begin with <svg>"};
    Svg svg;
    const Point view_box = measure(root.attributes, svg, report);
    svg.body = Restater{root, view_box, report}.body;
    return svg;
}

std::string Svg::fitted(Rect part, int width, int height) const {
    if (!has_size()) return "<svg>" + body + "</svg>"; // the loader goes by its shapes
    const auto text = [](auto value) { return std::to_string(value); };
    const Point unit{shown.w / size.x, shown.h / size.y};
    return R"(<svg preserveAspectRatio="none" width=")" + text(width) + "\" height=\"" +
           text(height) + "\" viewBox=\"" + text(shown.x + part.x * unit.x) + " " +
           text(shown.y + part.y * unit.y) + " " + text(part.w * unit.x) + " " +
           text(part.h * unit.y) + "\">" + body + "</svg>";
}

} // namespace platform
