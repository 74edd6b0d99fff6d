#include "explorer/journal.hpp"

#include <sys/mman.h>

#include <array>
#include <cstring>
#include <system_error>

namespace explorer {

namespace {

// A note's text follows this.
struct Head {
    Note::Type type;
    Step step;
    engine::RawInput input;
    std::size_t text_size;
};
static_assert(std::is_trivially_copyable_v<Head>);

} // namespace

struct Journal::Page {
    Progress progress;
    std::size_t size = 0;
    std::array<char, 2 * engine::max_script_bytes>
        bytes; // only the part that is written takes memory
};

Journal::Journal() {
    auto* const memory =
        mmap(nullptr, sizeof(Page), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::system_error{errno, std::generic_category(), "can't explore"};
    page_ = new (memory) Page;
}

Journal::~Journal() {
    munmap(page_, sizeof(Page));
}

Journal::Progress& Journal::progress() const {
    return page_->progress;
}

void Journal::add(const Note& note) const {
    const Head head{note.type, note.step, note.input, note.text.size()};
    if (sizeof head + head.text_size >= page_->bytes.size() - page_->size) return;
    std::memcpy(&page_->bytes.at(page_->size), &head, sizeof head);
    note.text.copy(&page_->bytes.at(page_->size + sizeof head), head.text_size);
    page_->size += sizeof head + head.text_size;
}

void Journal::copy_from(const Journal& other) const {
    page_->progress = other.page_->progress;
    page_->size = other.page_->size;
    std::memcpy(page_->bytes.data(), other.page_->bytes.data(), page_->size);
}

std::vector<Note> Journal::notes() const {
    std::vector<Note> all;
    for (std::size_t at = 0; at < page_->size;) {
        Head head{};
        std::memcpy(&head, &page_->bytes.at(at), sizeof head);
        std::string text{&page_->bytes.at(at + sizeof head), head.text_size};
        std::replace(text.begin(), text.end(), '\n', ' ');
        all.push_back({head.type, head.step, text, head.input});
        at += sizeof head + head.text_size;
    }
    return all;
}

} // namespace explorer
