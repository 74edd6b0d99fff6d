// A picture is drawn as its author saw it, or gets a message that says why not.
#include "platform/drawing/svg.hpp"
#include "platform/easel.hpp"

using namespace platform;
using support::has;

namespace {

struct Read {
    Read(const std::string& file, const std::string& bytes) {
        const support::Folder folder;
        folder.write(file, bytes);
        fsm::Findings warnings;
        try {
            bitmap = Picture{folder.path / "it", warnings}.render(8, 8);
        } catch (const Failure& failure) {
            warnings.push_back(failure.finding);
        }
        for (const fsm::Finding& finding : warnings) said += finding.text();
    }

    [[nodiscard]] std::string at(int x, int y) const {
        const Color pixel = bitmap.at(x, y);
        return pixel.a == 0 ? "clear" : hex(pixel) + (pixel.a == 255 ? "" : " faint");
    }

    Bitmap bitmap{8, 8};
    std::string said;
};

Read svg(const std::string& shapes) {
    return {"it.svg", svg_of(shapes)};
}

std::string square(const std::string& attributes) {
    return "<rect width='8' height='8' " + attributes + "/>";
}

// Red, and blue from halfway.
std::string gradient(const std::string& attributes) {
    return "<linearGradient id='g' " + attributes +
           "><stop offset='.5' stop-color='red'/><stop offset='.5' style='stop-color:blue'/>"
           "</linearGradient>";
}

} // namespace

TEST_CASE("each kind of transparency that real tools export is kept") {
    int seen = 0;
    for (const auto& entry : std::filesystem::directory_iterator{samples}) {
        const std::string extension = entry.path().extension().string();
        if (extension != ".png" && extension != ".svg") continue;
        const Read read{"it" + extension, support::read(entry)};
        CHECK_MESSAGE(read.said + read.at(2, 4) + " " + read.at(5, 4) == "clear 999999", entry);
        ++seen;
    }
    CHECK(seen >= 13);
}

TEST_CASE("a picture that is cut off before its last pixel is damaged") {
    for (const std::string name : {"palette.png", "interlaced.png", "inkscape.svg"}) {
        const std::string bytes = support::read(samples / name);
        const std::size_t end = std::min(bytes.rfind("IEND") - 4, bytes.size() - 2);
        for (std::size_t size = 0; size < end; size += 1 + size / 40) {
            const Read read{"it" + name.substr(name.find('.')), bytes.substr(0, size)};
            REQUIRE_MESSAGE(has(read.said, "error: the picture is damaged"), name, size);
        }
    }
}

TEST_CASE("a picture past the limit is refused, even an SVG whose shapes alone give its size") {
    const support::Folder folder;
    save_png(Bitmap{8193, 1}, 8193, 1, folder / "wide.png");
    CHECK(has(Read{"it.png", folder.read("wide.png")}.said, "limit of 8192"));
    for (const std::string shape :
         {"<rect width='15000' height='15000'/>", "<rect width='8200' height='2'/>",
          "<circle r='1e8'/>", "<rect width='9' height='9' transform='scale(1 1e6)'/>"})
        CHECK_MESSAGE(has(Read{"it.svg", "<svg>" + shape + "</svg>"}.said, "limit of 8192"), shape);
    CHECK(Read{"it.svg", "<svg><rect x='-9' width='8000' height='2'/></svg>"}.said == "");
}

TEST_CASE("a missing picture is named as both files that would do") {
    CHECK(has(Read{"other.png", ""}.said, "it.png: error: there is no such file, and no it.svg"));
}

TEST_CASE("an SVG's styling is followed, however it is written") {
    const std::string filled = square("fill='url(#g)'");
    const std::vector<std::array<std::string, 2>> cases{
        // The colour of the bottom left pixel.
        {filled + "<defs>" + gradient("") + "</defs>", "ff0000"},
        {gradient("x2='0' y2='1'") + filled, "0000ff"},
        {gradient("x2='0' y2='1'") + "<path d='M0 0h8v8H0z' fill='url(#g)'/>", "0000ff"},
        {gradient("gradientTransform='rotate(90)'") + filled, "0000ff"},
        {gradient("x2='0' y2='1'") + "<linearGradient id='h' href='#g'/>" +
             square("fill='url(\"#h\")'"),
         "0000ff"},
        {square("class='a b'") + "<style><![CDATA[/* } */ .c, .b { fill: #0f0 }]]></style>",
         "00ff00"},
        {"<style>.b{fill:red} .a{fill:red} .b{fill:blue}</style>" + square("class='b a'"),
         "0000ff"},
        {square("style='fill:blue' fill='red'"), "0000ff"},
        {"<g color='Blue'>" + square("fill='currentColor'") + "</g>", "0000ff"},
        {"<g opacity='50%'>" + square("opacity='1'") + "</g>", "000000 faint"},
        {"<path d='M-9 7a9 9 0 1018 0z' fill='red'/>", "ff0000"},
        {"<path d='M0 0&#10;&#9;h8v8H0z' fill='red'/>", "ff0000"},
        {gradient("") + square("style='fill:url(&quot;#g&quot;)'"), "ff0000"},
        {"<!-- <g/> " + square("") + " -->", "clear"},
        {square("visibility='hidden'"), "clear"},
        {"<clipPath>" + square("") + "</clipPath>", "clear"},
        {"<g style='display:none'><text>unseen</text></g>", "clear"}};
    for (const auto& each : cases) {
        const Read read = svg(each[0]);
        CHECK_MESSAGE(read.said + read.at(0, 7) == each[1], each[0]);
    }
    CHECK(Read{"it.svg", support::as_saved_by_hand(svg_of(square("")))}.at(0, 0) == "000000");
    CHECK(Read{"it.svg", "<svg>" + square("") + "</svg>"}.at(7, 7) == "000000");
}

TEST_CASE("whatever SDL can't draw of an SVG is named, with its line and the remedy") {
    const std::vector<std::array<std::string, 2>> cases{
        {"<text>A</text>", "<text>"},
        {"<use href='#a'/>", "<use>"},
        {"<image href='a.png'/>", "<image>"},
        {"<svg x='4'/>", "<svg>"},
        {"<rect><animate/></rect>", "<animate>"},
        {"<style>rect { fill: red }</style>", "a CSS rule"},
        {square("style='filter:url(#f)'"), "filter"},
        {square("clip-path='url(#c)'"), "clip-path"},
        {square("mask='url(#m)'"), "mask"},
        {square("marker-end='url(#m)'"), "marker-end"},
        {square("style='mix-blend-mode:screen'"), "mix-blend-mode"},
        {square("shape-rendering='crispEdges'"), "shape-rendering"},
        {square("fill='url(#pattern)'"), "a pattern"},
        {"<g transform='scale(3 1)'>" + square("stroke='red' transform='rotate(45)'") + "</g>",
         "a stroke on a shape"},
        {square("stroke='red' transform='skewX(30)'"), "a stroke on a shape"},
        {gradient("y2='1'") + "<path d='M0 0H8V2Z' fill='url(#g)'/>",
         "a radial or slanting gradient"},
        {square("fill='teal'"), "the colour 'teal'"},
        {square("fill='#ff000080'"), "the colour"},
        {square("stroke='rgba(0, 0, 0, 0.5)'"), "the colour"},
        {square("stroke='red' paint-order='stroke'"), "paint-order"},
        {square("stroke='red' opacity='.5'"), "opacity on a shape"},
        {"<g opacity='.5'>" + square("") + square("") + "</g>", "opacity on a group"},
        {gradient("") + square("fill='url(#g)' fill-opacity='.5'"), "fill-opacity on a gradient"},
        {gradient("spreadMethod='repeat'") + square("fill='url(#g)'"), "spreadMethod"}};
    for (const auto& each : cases) {
        const std::string said = svg(each[0]).said;
        CHECK_MESSAGE(has(said, "it.svg:2: warning: SDL can't draw " + each[1]), said);
        CHECK(said.ends_with("export the picture as a PNG"));
    }
    CHECK(
        svg("<g transform='scale(2 1)'>" + square("stroke='red' transform='scale(-1,2)'") + "</g>")
            .said == "");
}

TEST_CASE("a length in percent is measured against the SVG's view box") {
    fsm::Findings findings;
    fsm::Report report{"it.svg", findings};
    const std::string text =
        "<svg viewBox='0 0 80 20'><rect x='25%' width='50%' height='50%'/></svg>";
    const std::string body = read_svg(text, report).body;
    CHECK((has(body, " x=\"20.0") && has(body, " width=\"40.0") && has(body, " height=\"10.0")));
}
