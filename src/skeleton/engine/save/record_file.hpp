// The part of a record that needn't know its type: what is on disk, who put it there, and whether
// it is safe to replace. Values pass through here as TOML trees.
#pragma once

#include "engine/save/form.hpp"
#include "engine/save/saves.hpp"

namespace engine {

class RecordFile {
public:
    RecordFile(const RecordFile&) = delete;
    RecordFile& operator=(const RecordFile&) = delete;
    virtual ~RecordFile();

    [[nodiscard]] bool has_value() const { return mine_.has_value(); }
    void remove(); // unless another copy has saved meanwhile
    void forget();

    // These are for the engine, which follows what other copies of the program save.

    // The value as it is now, or "" if there is none.
    [[nodiscard]] virtual std::string text() const;
    // Whether saving the value and reading it again would give the same value, as far as can be
    // told.
    [[nodiscard]] virtual bool reads_back() const { return true; }
    void read_from(Store& store); // at the start; it reports and sets aside what is damaged
    // The store's text, if it holds something else. `load` then takes that, as an input of the run.
    [[nodiscard]] std::optional<std::string> news_in(Store& store);
    void load(const Source& source);
    void save_again(Store& store); // if its last save failed
    // Saves again if another tab of a browser has saved at the same moment, and won.
    void mend_lost_saves(Store& store);

protected:
    using Filler = std::function<void(Form&)>;
    using Edit = std::function<Value(const Value&)>;

    RecordFile(Saves& saves, std::string name, int version);
    void open(); // takes its first value; the derived class's constructor ends with this

    // Each takes the value as it now is, and returns false if that couldn't be saved.
    // If another copy has saved meanwhile, its file is kept aside.
    bool replace(const Value& mine);
    // If another copy has saved meanwhile, `edit` is given its value. With none, the two are
    // merged.
    bool merge(const Value& mine, const Edit& edit = {});

    [[nodiscard]] Value tree_of(const Filler& fields) const;
    void read_tree(const Value& tree, const Filler& fields) const;
    [[nodiscard]] Value default_tree() const;

private:
    // These three know the type.
    virtual void take(const Value& tree) = 0; // makes it the value
    // Fills a fresh value from one form, and writes it to the other.
    virtual void copy(Form& from, Form& to) const = 0;
    // Makes on `theirs` the change that turned `before` into `after`.
    [[nodiscard]] virtual Value redo(const Value& theirs, const Value& before,
                                     const Value& after) const = 0;

    // One of the latest saves: what the file held before and after it.
    struct Written {
        Value before, after;
        bool replaces;
    };

    bool write(Store& store, bool replaces, const std::function<Value(const Value* theirs)>& tree);
    bool save(const Value& mine, bool replaces, const std::function<Value(const Value*)>& tree);
    bool erase(Store& store);
    // If `saving` fails, the change is listed for `save_again`.
    bool attempt(const std::optional<Value>& mine, bool replaces,
                 const std::function<bool(Store&)>& saving);
    void merge_earlier(Store& store);
    void adopt(const std::optional<Value>& tree);
    [[nodiscard]] Value last_saved() const; // the value now, unless a save has failed
    [[nodiscard]] Fields::Reader reader_of(const Filler& fields) const;
    [[nodiscard]] Fields::Reader reader_into(std::optional<Value>& tree) const;
    [[nodiscard]] std::string checked_text(const Value& tree) const;

    Saves& saves_;
    std::string name_;
    int version_;
    std::optional<Value> mine_; // the value as it is now, if there is one
    std::vector<Written> written_;
};

} // namespace engine
