#include "engine/save/record_file.hpp"

#include "engine/data/toml_writer.hpp"
#include "engine/save/merge.hpp"
#include "engine/save/store.hpp"
#include "platform/files.hpp"

namespace engine {
namespace {

std::string text_or_none(const std::optional<Value>& tree) {
    return tree ? toml_of(*tree) : "";
}

} // namespace

RecordFile::RecordFile(Saves& saves, std::string name, int version)
    : saves_{saves}, name_{std::move(name)}, version_{version} {
    saves.register_file(name_, *this);
}

RecordFile::~RecordFile() {
    saves_.unregister_file(name_);
}

void RecordFile::open() {
    if (saves_.first().contains(name_)) load(saves_.first().at(name_));
}

void RecordFile::read_from(Store& store) {
    merge_earlier(store);
    std::optional<Value> found;
    store.read(name_, reader_into(found), version_);
    store.own_texts.try_emplace(name_, text_or_none(found));
    if (found) adopt(found);
}

// A browser's old storage may open only after new files have been saved. The page then puts the old
// file beside the new one.
void RecordFile::merge_earlier(Store& store) {
    const std::string name = name_ + ".earlier";
    std::optional<Value> earlier;
    if (!store.peek(name, reader_into(earlier), version_) || !earlier) return;
    const auto both = [&](const Value* later) {
        return later != nullptr ? redo(*earlier, default_tree(), *later) : *earlier;
    };
    if (write(store, false, both))
        store.write(name, reader_into(earlier), [] { return ""; }, version_);
}

void RecordFile::adopt(const std::optional<Value>& tree) {
    mine_ = tree;
    take(tree ? *tree : default_tree());
}

std::string RecordFile::text() const {
    return text_or_none(mine_);
}

Value RecordFile::last_saved() const {
    const Store* const store = saves_.destination();
    if (store != nullptr && store->unsaved.contains(name_)) return store->unsaved.at(name_).before;
    return mine_ ? *mine_ : default_tree();
}

bool RecordFile::replace(const Value& mine) {
    return save(mine, true, [&](const Value* /*theirs*/) { return mine; });
}

bool RecordFile::merge(const Value& mine, const Edit& edit) {
    const Value saved = last_saved();
    const Value before_edit = mine_ ? *mine_ : saved;
    return save(mine, false, [&](const Value* theirs) {
        if (theirs == nullptr || is_same(*theirs, saved)) return mine;
        if (!edit) return redo(*theirs, saved, mine);
        // An earlier edit that couldn't be saved is gone, so it is told from what it changed.
        return edit(is_same(saved, before_edit) ? *theirs : redo(*theirs, saved, before_edit));
    });
}

bool RecordFile::save(const Value& mine, bool replaces,
                      const std::function<Value(const Value*)>& tree) {
    const bool is_saved =
        attempt(mine, replaces, [&](Store& store) { return write(store, replaces, tree); });
    mine_ = mine;
    return is_saved;
}

bool RecordFile::attempt(const std::optional<Value>& mine, bool replaces,
                         const std::function<bool(Store&)>& saving) {
    Store* const store = saves_.destination();
    if (store == nullptr) return true;
    const auto waiting = store->unsaved.extract(name_);
    if (saving(*store)) return true;
    store->unsaved[name_] = {waiting ? waiting.mapped().before : last_saved(), mine,
                             replaces || (waiting && waiting.mapped().replaces)};
    return false;
}

void RecordFile::save_again(Store& store) {
    const auto waiting = store.unsaved.find(name_);
    if (waiting == store.unsaved.end()) return;
    const Store::Unsaved& change = waiting->second;
    const auto tree = [&](const Value* theirs) {
        const bool is_whole =
            change.replaces || theirs == nullptr || is_same(*theirs, change.before);
        return is_whole ? *change.after : redo(*theirs, change.before, *change.after);
    };
    if (change.after ? write(store, change.replaces, tree) : erase(store))
        store.unsaved.erase(waiting);
}

bool RecordFile::write(Store& store, bool replaces,
                       const std::function<Value(const Value* theirs)>& tree) {
    std::optional<Value> theirs;
    Value after;
    const auto text = [&] {
        after = tree(theirs ? &*theirs : nullptr);
        std::string checked = checked_text(after);
        if (replaces && theirs && toml_of(*theirs) != store.own_texts[name_])
            store.keep_copy(name_);
        return checked;
    };
    if (!store.write(name_, reader_into(theirs), text, version_)) return false;
    store.own_texts[name_] = toml_of(after);

    constexpr std::size_t most_kept = 8;
    if (written_.size() == most_kept) written_.erase(written_.begin());
    written_.push_back({theirs ? *theirs : default_tree(), after, replaces});
    return true;
}

void RecordFile::mend_lost_saves(Store& store) {
    const auto count = std::min<std::ptrdiff_t>(store.take_lost_saves(name_), std::ssize(written_));
    if (count == 0) return;
    const std::vector<Written> lost{written_.end() - count, written_.end()};
    const bool replaces =
        std::any_of(lost.begin(), lost.end(), [](const Written& each) { return each.replaces; });
    write(store, replaces, [&](const Value* theirs) {
        Value mended = theirs != nullptr ? *theirs : default_tree();
        for (const Written& each : lost)
            mended = each.replaces ? each.after : redo(mended, each.before, each.after);
        return mended;
    });
}

void RecordFile::remove() {
    attempt(std::nullopt, false, [this](Store& store) { return erase(store); });
    adopt(std::nullopt);
}

bool RecordFile::erase(Store& store) {
    std::optional<Value> theirs;
    const auto text = [&]() -> std::optional<std::string> {
        if (!theirs || toml_of(*theirs) != store.own_texts[name_]) return std::nullopt;
        return "";
    };
    if (!store.write(name_, reader_into(theirs), text, version_)) return false;
    store.own_texts[name_].clear();
    return true;
}

void RecordFile::forget() {
    if (saves_.destination() != nullptr) saves_.destination()->unsaved.erase(name_);
    adopt(std::nullopt);
}

std::optional<std::string> RecordFile::news_in(Store& store) {
    std::optional<Value> latest;
    if (const auto unsaved = store.unsaved.find(name_); unsaved != store.unsaved.end()) {
        latest = unsaved->second.after;
    } else if (store.peek(name_, reader_into(latest), version_)) {
        store.own_texts.try_emplace(name_, text_or_none(latest));
    } else {
        return std::nullopt;
    }
    std::string text = text_or_none(latest);
    if (text == text_or_none(mine_)) return std::nullopt;
    return text;
}

void RecordFile::load(const Source& source) {
    fsm::Findings findings;
    fsm::Report report{source.name, findings};
    std::optional<Value> tree;
    if (!source.text.empty()) Fields::read(parse_toml(source), report, reader_into(tree));
    adopt(tree);
}

Value RecordFile::tree_of(const Filler& fields) const {
    Value tree;
    Form form{tree, version_};
    int format = version_;
    form.field("format", format);
    fields(form);
    return tree;
}

Value RecordFile::default_tree() const {
    Value tree;
    read_tree({}, [&](Form& nothing) { tree = tree_of([&](Form& to) { copy(nothing, to); }); });
    return tree;
}

void RecordFile::read_tree(const Value& tree, const Filler& fields) const {
    fsm::Findings told_already;
    fsm::Report report{name_, told_already};
    Fields::read(tree, report, reader_of(fields));
}

// A file that has lost its format is taken to be of the newest.
Fields::Reader RecordFile::reader_of(const Filler& fields) const {
    return [this, fields](Fields& table) {
        const Value* format = table.take("format");
        const bool stated = format != nullptr && format->number >= 1;
        Form form{table, stated ? static_cast<int>(format->number) : version_};
        fields(form);
    };
}

// What is read comes out in the newest format, with every field.
Fields::Reader RecordFile::reader_into(std::optional<Value>& tree) const {
    return reader_of(
        [this, &tree](Form& from) { tree = tree_of([&](Form& to) { copy(from, to); }); });
}

// A save that wouldn't open again must not replace one that does.
std::string RecordFile::checked_text(const Value& tree) const {
    const Source source{name_, toml_of(tree)};
    if (source.text.size() > max_data_bytes)
        throw platform::Failure{name_, "it would be larger than the limit of 256 KiB"};
    fsm::Findings findings;
    fsm::Report report{name_, findings};
    std::optional<Value> back;
    Fields::read(parse_toml(source), report, reader_into(back));
    if (!findings.empty()) throw platform::Failure{findings.front()};
    return source.text;
}

} // namespace engine
