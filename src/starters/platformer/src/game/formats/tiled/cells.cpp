// Reads a tile layer's cells.
#include "game/formats/tiled/reader.hpp"

#include <zlib.h>

#include <charconv>

namespace tiled {
namespace {

using Numbers = std::vector<std::uint32_t>;

std::vector<Bytef> from_base64(std::string_view text) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::vector<Bytef> bytes;
    std::size_t bits = 0, count = 0;
    for (const char letter : text) {
        if (digits.find(letter) == std::string_view::npos) continue; // spaces and padding
        bits = bits << 6U | digits.find(letter);
        count += 6;
        if (count >= 8) bytes.push_back(static_cast<Bytef>(bits >> (count -= 8)));
    }
    return bytes;
}

// Gives nothing unless it unpacks whole into so many bytes.
std::vector<Bytef> inflated(std::vector<Bytef> packed, std::size_t size) {
    std::vector<Bytef> bytes(size);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(size)};
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    const bool is_whole =
        inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    bytes.resize(is_whole ? stream.total_out : 0);
    return bytes;
}

// In a map that isn't infinite, the data is its own one chunk.
Numbers numbers_in(const Document& file, Node data, Node chunk, std::size_t count) {
    Numbers numbers;
    const std::string_view text = chunk.child_value();
    if (says(data, "encoding", "csv")) {
        for (std::size_t at = 0;
             (at = text.find_first_not_of(", \t\r\n", at)) != std::string_view::npos;) {
            const auto [end, fault] =
                std::from_chars(&text[at], text.data() + text.size(), numbers.emplace_back());
            if (fault != std::errc{})
                file.fail(data, "cell " + std::to_string(numbers.size()) +
                                    " of this layer is no tile's number");
            at = static_cast<std::size_t>(end - text.data());
        }
    } else if (says(data, "encoding", "base64")) {
        std::vector<Bytef> bytes = from_base64(text);
        if (says(data, "compression", "zlib") || says(data, "compression", "gzip")) {
            bytes = inflated(bytes, count * 4);
        } else if (!says(data, "compression", "")) {
            file.fail(data, quoted(data, "compression") +
                                " compression can't be read; in Map Properties, set Tile Layer "
                                "Format to CSV, zlib or gzip");
        }
        numbers.resize(bytes.size() / 4);
        for (std::size_t at = 0; at < numbers.size() * 4; ++at)
            numbers[at / 4] |= std::uint32_t{bytes[at]} << (at % 4 * 8);
    } else {
        for (const Node tile : chunk.children("tile"))
            numbers.push_back(tile.attribute("gid").as_uint());
    }
    if (numbers.size() != count)
        file.fail(data, "this layer's data is damaged: it doesn't hold its " +
                            std::to_string(count) + " cells");
    return numbers;
}

struct Chunk {
    Block block;
    Numbers numbers;
};

template <class Visit>
void for_each_tile(const std::vector<Chunk>& chunks, Visit visit) {
    for (const auto& [block, numbers] : chunks) {
        auto number = numbers.begin();
        for (int row = block.top; row <= block.bottom; ++row) {
            for (int column = block.left; column <= block.right; ++column, ++number) {
                if (*number != 0) visit(column, row, *number);
            }
        }
    }
}

} // namespace

std::size_t Reader::count_cells(const Document& file, Node node, Block block) {
    constexpr std::int64_t most_cells = 16'000'000;
    if (cells_ + block.count() > most_cells)
        file.fail(node, "a map's layers may have " + std::to_string(most_cells) + " cells in all");
    cells_ += block.count();
    return static_cast<std::size_t>(block.count());
}

void Reader::read_cells(const Numbered& in, Node node, Layer& layer) {
    const Document& file = in.file;
    const Node data = node.child("data").empty() ? node : node.child("data");
    const Point shift = file.point(node, "x", "y"); // in cells, from old versions of Tiled
    layer.offset = layer.offset + Point{shift.x * map_.cell.x, shift.y * map_.cell.y};
    const std::int64_t cells_before = cells_;
    std::vector<Chunk> chunks;
    const auto add = [&](Node chunk, Block block) {
        chunks.push_back({block, numbers_in(file, data, chunk, count_cells(file, node, block))});
    };
    const Node sized = node.attribute("width").empty() ? file.root() : node;
    if (!says(file.root(), "infinite", "1"))
        add(data, {0, 0, file.size(sized, "width") - 1, file.size(sized, "height") - 1});
    for (const Node chunk : data.children("chunk")) {
        const auto x = static_cast<int>(file.number(chunk, "x")),
                   y = static_cast<int>(file.number(chunk, "y"));
        add(chunk, {x, y, x + file.size(chunk, "width") - 1, y + file.size(chunk, "height") - 1});
    }

    for_each_tile(chunks, [&](int column, int row, std::uint32_t /*number*/) {
        layer.block.include({column, row, column, row});
    });
    cells_ = cells_before; // only the part that has tiles is kept
    layer.cells.resize(count_cells(file, node, layer.block));
    for_each_tile(chunks, [&](int column, int row, std::uint32_t number) {
        const Cell cell = cell_of(in, data, number);
        layer.cells[layer.block.index_of(column, row)] = cell;
        if (cell.tile != 0) layer.kinds.insert(cell);
    });
    for (const Cell cell : layer.kinds) {
        const Tile& tile = map_.tiles[cell.tile];
        const float excess =
            std::max(tile.size.x, tile.size.y) - std::min(map_.cell.x, map_.cell.y);
        map_.overhang = std::max(map_.overhang, std::max(excess, 0.0F) + tile.offset.length());
    }
}

} // namespace tiled
